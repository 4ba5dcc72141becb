<?xml version="1.0" encoding="UTF-8"?>
<animations>
  <sheet image="../art/things.png" width="48" height="32" tileSize="16" pivotX="24" pivotY="32"/>
  <animation name="start-idle">
    <frame type="Sprite" value="0" duration="150"/>
    <frame type="Sprite" value="1" duration="150"/>
    <frame type="Sprite" value="2" duration="150"/>
    <frame type="Sprite" value="3" duration="150"/>
    <frame type="Command" value="Goto" parameter="start-idle"/>
  </animation>
  <animation name="exit-idle">
    <frame type="Sprite" value="4" duration="100"/>
    <frame type="Sprite" value="5" duration="100"/>
    <frame type="Sprite" value="6" duration="100"/>
    <frame type="Sprite" value="7" duration="100"/>
    <frame type="Sprite" value="8" duration="100"/>
    <frame type="Sprite" value="9" duration="100"/>
    <frame type="Command" value="Goto" parameter="exit-idle"/>
  </animation>
  <animation name="gem-idle">
    <frame type="Sprite" value="10" duration="110"/>
    <frame type="Sprite" value="11" duration="110"/>
    <frame type="Sprite" value="12" duration="110"/>
    <frame type="Sprite" value="13" duration="110"/>
    <frame type="Sprite" value="14" duration="110"/>
    <frame type="Sprite" value="15" duration="110"/>
    <frame type="Sprite" value="16" duration="110"/>
    <frame type="Sprite" value="17" duration="110"/>
    <frame type="Command" value="Goto" parameter="gem-idle"/>
  </animation>
  <animation name="key-idle">
    <frame type="Sprite" value="18" duration="180"/>
    <frame type="Sprite" value="19" duration="180"/>
    <frame type="Sprite" value="20" duration="180"/>
    <frame type="Sprite" value="21" duration="180"/>
    <frame type="Command" value="Goto" parameter="key-idle"/>
  </animation>
  <animation name="crate-idle">
    <frame type="Sprite" value="22" duration="100"/>
  </animation>
  <animation name="spring-idle">
    <frame type="Sprite" value="23" duration="100"/>
  </animation>
  <animation name="spring-active">
    <frame type="Sprite" value="24" duration="50"/>
    <frame type="Sprite" value="25" duration="50"/>
    <frame type="Sprite" value="26" duration="50"/>
    <frame type="Sprite" value="27" duration="50"/>
    <frame type="Sprite" value="28" duration="50"/>
  </animation>
  <animation name="checkpoint-idle">
    <frame type="Sprite" value="29" duration="100"/>
  </animation>
  <animation name="checkpoint-active">
    <frame type="Sprite" value="30" duration="120"/>
    <frame type="Sprite" value="31" duration="120"/>
    <frame type="Sprite" value="32" duration="120"/>
    <frame type="Sprite" value="33" duration="120"/>
    <frame type="Command" value="Goto" parameter="checkpoint-active"/>
  </animation>
  <animation name="door-idle">
    <frame type="Sprite" value="34" duration="100"/>
  </animation>
  <animation name="door-active">
    <frame type="Sprite" value="35" duration="70"/>
    <frame type="Sprite" value="36" duration="70"/>
    <frame type="Sprite" value="37" duration="70"/>
  </animation>
  <animation name="switch-idle">
    <frame type="Sprite" value="38" duration="100"/>
  </animation>
  <animation name="switch-active">
    <frame type="Sprite" value="39" duration="60"/>
    <frame type="Sprite" value="40" duration="60"/>
  </animation>
  <animation name="gate-idle">
    <frame type="Sprite" value="41" duration="100"/>
  </animation>
  <animation name="gate-active">
    <frame type="Sprite" value="42" duration="50"/>
    <frame type="Sprite" value="43" duration="50"/>
    <frame type="Sprite" value="44" duration="50"/>
    <frame type="Sprite" value="45" duration="50"/>
  </animation>
  <animation name="elevator-idle">
    <frame type="Sprite" value="46" duration="200"/>
    <frame type="Sprite" value="47" duration="200"/>
    <frame type="Command" value="Goto" parameter="elevator-idle"/>
  </animation>
  <animation name="timed-block-idle">
    <frame type="Sprite" value="48" duration="100"/>
  </animation>
  <animation name="timed-block-active">
    <frame type="Sprite" value="49" duration="100"/>
  </animation>
  <animation name="target-idle">
    <frame type="Sprite" value="50" duration="100"/>
  </animation>
  <animation name="shot-idle">
    <frame type="Sprite" value="51" duration="50"/>
    <frame type="Sprite" value="52" duration="50"/>
    <frame type="Command" value="Goto" parameter="shot-idle"/>
  </animation>
  <animation name="debris-idle">
    <frame type="Sprite" value="53" duration="70"/>
    <frame type="Sprite" value="54" duration="70"/>
    <frame type="Sprite" value="55" duration="70"/>
    <frame type="Sprite" value="56" duration="70"/>
    <frame type="Command" value="Goto" parameter="debris-idle"/>
  </animation>
  <animation name="enemy-idle">
    <frame type="Sprite" value="57" duration="300"/>
    <frame type="Sprite" value="58" duration="300"/>
    <frame type="Command" value="Goto" parameter="enemy-idle"/>
  </animation>
  <animation name="enemy-walk">
    <frame type="Sprite" value="59" duration="130"/>
    <frame type="Sprite" value="60" duration="130"/>
    <frame type="Sprite" value="61" duration="130"/>
    <frame type="Sprite" value="62" duration="130"/>
    <frame type="Command" value="Goto" parameter="enemy-walk"/>
  </animation>
  <animation name="enemy-die">
    <frame type="Sprite" value="63" duration="60"/>
    <frame type="Sprite" value="64" duration="60"/>
    <frame type="Sprite" value="65" duration="60"/>
    <frame type="Sprite" value="66" duration="60"/>
    <frame type="Sprite" value="67" duration="60"/>
    <frame type="Sprite" value="68" duration="60"/>
  </animation>
  <animation name="beetle-idle">
    <frame type="Sprite" value="69" duration="300"/>
    <frame type="Sprite" value="70" duration="300"/>
    <frame type="Command" value="Goto" parameter="beetle-idle"/>
  </animation>
  <animation name="beetle-walk">
    <frame type="Sprite" value="71" duration="130"/>
    <frame type="Sprite" value="72" duration="130"/>
    <frame type="Sprite" value="73" duration="130"/>
    <frame type="Sprite" value="74" duration="130"/>
    <frame type="Command" value="Goto" parameter="beetle-walk"/>
  </animation>
  <animation name="beetle-die">
    <frame type="Sprite" value="75" duration="60"/>
    <frame type="Sprite" value="76" duration="60"/>
    <frame type="Sprite" value="77" duration="60"/>
    <frame type="Sprite" value="78" duration="60"/>
    <frame type="Sprite" value="79" duration="60"/>
    <frame type="Sprite" value="80" duration="60"/>
  </animation>
  <animation name="toadstool-idle">
    <frame type="Sprite" value="81" duration="300"/>
    <frame type="Sprite" value="82" duration="300"/>
    <frame type="Command" value="Goto" parameter="toadstool-idle"/>
  </animation>
  <animation name="toadstool-walk">
    <frame type="Sprite" value="83" duration="130"/>
    <frame type="Sprite" value="84" duration="130"/>
    <frame type="Sprite" value="85" duration="130"/>
    <frame type="Sprite" value="86" duration="130"/>
    <frame type="Command" value="Goto" parameter="toadstool-walk"/>
  </animation>
  <animation name="toadstool-die">
    <frame type="Sprite" value="87" duration="60"/>
    <frame type="Sprite" value="88" duration="60"/>
    <frame type="Sprite" value="89" duration="60"/>
    <frame type="Sprite" value="90" duration="60"/>
    <frame type="Sprite" value="91" duration="60"/>
    <frame type="Sprite" value="92" duration="60"/>
  </animation>
  <animation name="guard-idle">
    <frame type="Sprite" value="93" duration="300"/>
    <frame type="Sprite" value="94" duration="300"/>
    <frame type="Command" value="Goto" parameter="guard-idle"/>
  </animation>
  <animation name="guard-walk">
    <frame type="Sprite" value="95" duration="130"/>
    <frame type="Sprite" value="96" duration="130"/>
    <frame type="Sprite" value="97" duration="130"/>
    <frame type="Sprite" value="98" duration="130"/>
    <frame type="Command" value="Goto" parameter="guard-walk"/>
  </animation>
  <animation name="guard-die">
    <frame type="Sprite" value="99" duration="60"/>
    <frame type="Sprite" value="100" duration="60"/>
    <frame type="Sprite" value="101" duration="60"/>
    <frame type="Sprite" value="102" duration="60"/>
    <frame type="Sprite" value="103" duration="60"/>
    <frame type="Sprite" value="104" duration="60"/>
  </animation>
</animations>
