<?xml version="1.0" encoding="UTF-8"?>
<animations>
 <sheet image="../art/things.png" width="48" height="32" pivotX="24" pivotY="32" tileSize="16"/>
 <animation name="start-idle">
  <frame value="0" type="Sprite" stoppable="true" duration="150"/>
  <frame value="1" type="Sprite" stoppable="true" duration="150"/>
  <frame value="2" type="Sprite" stoppable="true" duration="150"/>
  <frame value="3" type="Sprite" stoppable="true" duration="150"/>
  <frame value="Goto" type="Command" parameter="start-idle" stoppable="true"/>
 </animation>
 <animation name="exit-idle">
  <frame value="4" type="Sprite" stoppable="true"/>
  <frame value="5" type="Sprite" stoppable="true"/>
  <frame value="6" type="Sprite" stoppable="true"/>
  <frame value="7" type="Sprite" stoppable="true"/>
  <frame value="8" type="Sprite" stoppable="true"/>
  <frame value="9" type="Sprite" stoppable="true"/>
  <frame value="Goto" type="Command" parameter="exit-idle" stoppable="true"/>
 </animation>
 <animation name="gem-idle">
  <frame value="10" type="Sprite" stoppable="true" duration="110"/>
  <frame value="11" type="Sprite" stoppable="true" duration="110"/>
  <frame value="12" type="Sprite" stoppable="true" duration="110"/>
  <frame value="13" type="Sprite" stoppable="true" duration="110"/>
  <frame value="14" type="Sprite" stoppable="true" duration="110"/>
  <frame value="15" type="Sprite" stoppable="true" duration="110"/>
  <frame value="16" type="Sprite" stoppable="true" duration="110"/>
  <frame value="17" type="Sprite" stoppable="true" duration="110"/>
  <frame value="Goto" type="Command" parameter="gem-idle" stoppable="true"/>
 </animation>
 <animation name="key-idle">
  <frame value="18" type="Sprite" stoppable="true" duration="180"/>
  <frame value="19" type="Sprite" stoppable="true" duration="180"/>
  <frame value="20" type="Sprite" stoppable="true" duration="180"/>
  <frame value="21" type="Sprite" stoppable="true" duration="180"/>
  <frame value="Goto" type="Command" parameter="key-idle" stoppable="true"/>
 </animation>
 <animation name="crate-idle">
  <frame value="22" type="Sprite" stoppable="true"/>
 </animation>
 <animation name="spring-idle">
  <frame value="23" type="Sprite" stoppable="true"/>
 </animation>
 <animation name="spring-active">
  <frame value="24" type="Sprite" stoppable="true" duration="50"/>
  <frame value="25" type="Sprite" stoppable="true" duration="50"/>
  <frame value="26" type="Sprite" stoppable="true" duration="50"/>
  <frame value="27" type="Sprite" stoppable="true" duration="50"/>
  <frame value="28" type="Sprite" stoppable="true" duration="50"/>
 </animation>
 <animation name="checkpoint-idle">
  <frame value="29" type="Sprite" stoppable="true"/>
 </animation>
 <animation name="checkpoint-active">
  <frame value="30" type="Sprite" stoppable="true" duration="120"/>
  <frame value="31" type="Sprite" stoppable="true" duration="120"/>
  <frame value="32" type="Sprite" stoppable="true" duration="120"/>
  <frame value="33" type="Sprite" stoppable="true" duration="120"/>
  <frame value="Goto" type="Command" parameter="checkpoint-active" stoppable="true"/>
 </animation>
 <animation name="door-idle">
  <frame value="34" type="Sprite" stoppable="true"/>
 </animation>
 <animation name="door-active">
  <frame value="35" type="Sprite" stoppable="true" duration="70"/>
  <frame value="36" type="Sprite" stoppable="true" duration="70"/>
  <frame value="37" type="Sprite" stoppable="true" duration="70"/>
 </animation>
 <animation name="switch-idle">
  <frame value="38" type="Sprite" stoppable="true"/>
 </animation>
 <animation name="switch-active">
  <frame value="39" type="Sprite" stoppable="true" duration="60"/>
  <frame value="40" type="Sprite" stoppable="true" duration="60"/>
 </animation>
 <animation name="gate-idle">
  <frame value="41" type="Sprite" stoppable="true"/>
 </animation>
 <animation name="gate-active">
  <frame value="42" type="Sprite" stoppable="true" duration="50"/>
  <frame value="43" type="Sprite" stoppable="true" duration="50"/>
  <frame value="44" type="Sprite" stoppable="true" duration="50"/>
  <frame value="45" type="Sprite" stoppable="true" duration="50"/>
 </animation>
 <animation name="elevator-idle">
  <frame value="46" type="Sprite" stoppable="true" duration="200"/>
  <frame value="47" type="Sprite" stoppable="true" duration="200"/>
  <frame value="Goto" type="Command" parameter="elevator-idle" stoppable="true"/>
 </animation>
 <animation name="timed-block-idle">
  <frame value="48" type="Sprite" stoppable="true"/>
 </animation>
 <animation name="timed-block-active">
  <frame value="49" type="Sprite" stoppable="true"/>
 </animation>
 <animation name="target-idle">
  <frame value="50" type="Sprite" stoppable="true"/>
 </animation>
 <animation name="shot-idle">
  <frame value="51" type="Sprite" stoppable="true" duration="50"/>
  <frame value="52" type="Sprite" stoppable="true" duration="50"/>
  <frame value="Goto" type="Command" parameter="shot-idle" stoppable="true"/>
 </animation>
 <animation name="debris-idle">
  <frame value="53" type="Sprite" stoppable="true" duration="70"/>
  <frame value="54" type="Sprite" stoppable="true" duration="70"/>
  <frame value="55" type="Sprite" stoppable="true" duration="70"/>
  <frame value="56" type="Sprite" stoppable="true" duration="70"/>
  <frame value="Goto" type="Command" parameter="debris-idle" stoppable="true"/>
 </animation>
 <animation name="enemy-idle">
  <frame value="57" type="Sprite" stoppable="true" duration="300"/>
  <frame value="58" type="Sprite" stoppable="true" duration="300"/>
  <frame value="Goto" type="Command" parameter="enemy-idle" stoppable="true"/>
 </animation>
 <animation name="enemy-walk">
  <frame value="59" type="Sprite" stoppable="true" duration="130"/>
  <frame value="60" type="Sprite" stoppable="true" duration="130"/>
  <frame value="61" type="Sprite" stoppable="true" duration="130"/>
  <frame value="62" type="Sprite" stoppable="true" duration="130"/>
  <frame value="Goto" type="Command" parameter="enemy-walk" stoppable="true"/>
 </animation>
 <animation name="enemy-die">
  <frame value="63" type="Sprite" stoppable="true" duration="60"/>
  <frame value="64" type="Sprite" stoppable="true" duration="60"/>
  <frame value="65" type="Sprite" stoppable="true" duration="60"/>
  <frame value="66" type="Sprite" stoppable="true" duration="60"/>
  <frame value="67" type="Sprite" stoppable="true" duration="60"/>
  <frame value="68" type="Sprite" stoppable="true" duration="60"/>
 </animation>
 <animation name="beetle-idle">
  <frame value="69" type="Sprite" stoppable="true" duration="300"/>
  <frame value="70" type="Sprite" stoppable="true" duration="300"/>
  <frame value="Goto" type="Command" parameter="beetle-idle" stoppable="true"/>
 </animation>
 <animation name="beetle-walk">
  <frame value="71" type="Sprite" stoppable="true" duration="130"/>
  <frame value="72" type="Sprite" stoppable="true" duration="130"/>
  <frame value="73" type="Sprite" stoppable="true" duration="130"/>
  <frame value="74" type="Sprite" stoppable="true" duration="130"/>
  <frame value="Goto" type="Command" parameter="beetle-walk" stoppable="true"/>
 </animation>
 <animation name="beetle-die">
  <frame value="75" type="Sprite" stoppable="true" duration="60"/>
  <frame value="76" type="Sprite" stoppable="true" duration="60"/>
  <frame value="77" type="Sprite" stoppable="true" duration="60"/>
  <frame value="78" type="Sprite" stoppable="true" duration="60"/>
  <frame value="79" type="Sprite" stoppable="true" duration="60"/>
  <frame value="80" type="Sprite" stoppable="true" duration="60"/>
 </animation>
 <animation name="toadstool-idle">
  <frame value="81" type="Sprite" stoppable="true" duration="300"/>
  <frame value="82" type="Sprite" stoppable="true" duration="300"/>
  <frame value="Goto" type="Command" parameter="toadstool-idle" stoppable="true"/>
 </animation>
 <animation name="toadstool-walk">
  <frame value="83" type="Sprite" stoppable="true" duration="130"/>
  <frame value="84" type="Sprite" stoppable="true" duration="130"/>
  <frame value="85" type="Sprite" stoppable="true" duration="130"/>
  <frame value="86" type="Sprite" stoppable="true" duration="130"/>
  <frame value="Goto" type="Command" parameter="toadstool-walk" stoppable="true"/>
 </animation>
 <animation name="toadstool-die">
  <frame value="87" type="Sprite" stoppable="true" duration="60"/>
  <frame value="88" type="Sprite" stoppable="true" duration="60"/>
  <frame value="89" type="Sprite" stoppable="true" duration="60"/>
  <frame value="90" type="Sprite" stoppable="true" duration="60"/>
  <frame value="91" type="Sprite" stoppable="true" duration="60"/>
  <frame value="92" type="Sprite" stoppable="true" duration="60"/>
 </animation>
 <animation name="guard-idle">
  <frame value="93" type="Sprite" stoppable="true" duration="300"/>
  <frame value="94" type="Sprite" stoppable="true" duration="300"/>
  <frame value="Goto" type="Command" parameter="guard-idle" stoppable="true"/>
 </animation>
 <animation name="guard-walk">
  <frame value="95" type="Sprite" stoppable="true" duration="130"/>
  <frame value="96" type="Sprite" stoppable="true" duration="130"/>
  <frame value="97" type="Sprite" stoppable="true" duration="130"/>
  <frame value="98" type="Sprite" stoppable="true" duration="130"/>
  <frame value="Goto" type="Command" parameter="guard-walk" stoppable="true"/>
 </animation>
 <animation name="guard-die">
  <frame value="99" type="Sprite" stoppable="true" duration="60"/>
  <frame value="100" type="Sprite" stoppable="true" duration="60"/>
  <frame value="101" type="Sprite" stoppable="true" duration="60"/>
  <frame value="102" type="Sprite" stoppable="true" duration="60"/>
  <frame value="103" type="Sprite" stoppable="true" duration="60"/>
  <frame value="104" type="Sprite" stoppable="true" duration="60"/>
 </animation>
</animations>
