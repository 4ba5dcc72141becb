<?xml version="1.0" encoding="UTF-8"?>
<animations>
  <sheet image="../art/tall-hero.png" width="40" height="40" tileSize="16" pivotX="20" pivotY="40"/>
  <animation name="stand">
    <frame type="Sprite" value="0" duration="500"/>
    <frame type="Sprite" value="1" duration="500"/>
    <frame type="Command" value="Goto" parameter="stand"/>
  </animation>
  <animation name="run">
    <frame type="Sprite" value="2" duration="70" sound="../sounds/step.wav"/>
    <frame type="Sprite" value="3" duration="70"/>
    <frame type="Sprite" value="4" duration="70"/>
    <frame type="Sprite" value="5" duration="70"/>
    <frame type="Sprite" value="6" duration="70" sound="../sounds/step.wav"/>
    <frame type="Sprite" value="7" duration="70"/>
    <frame type="Sprite" value="8" duration="70"/>
    <frame type="Sprite" value="9" duration="70"/>
    <frame type="Command" value="Goto" parameter="run"/>
  </animation>
  <animation name="jump">
    <frame type="Sprite" value="10" duration="70"/>
    <frame type="Sprite" value="11" duration="70"/>
  </animation>
  <animation name="fall">
    <frame type="Sprite" value="12" duration="110"/>
    <frame type="Sprite" value="13" duration="110"/>
    <frame type="Command" value="Goto" parameter="fall"/>
  </animation>
  <animation name="land">
    <frame type="Sprite" value="14" duration="50"/>
    <frame type="Sprite" value="15" duration="50"/>
    <frame type="Sprite" value="16" duration="50"/>
  </animation>
  <animation name="climb">
    <frame type="Sprite" value="17" duration="120"/>
    <frame type="Sprite" value="18" duration="120"/>
    <frame type="Sprite" value="19" duration="120"/>
    <frame type="Sprite" value="20" duration="120"/>
    <frame type="Command" value="Goto" parameter="climb"/>
  </animation>
  <animation name="shoot">
    <frame type="Sprite" value="21" duration="80"/>
    <frame type="Sprite" value="22" duration="80"/>
  </animation>
  <animation name="push">
    <frame type="Sprite" value="23" duration="140"/>
    <frame type="Sprite" value="24" duration="140"/>
    <frame type="Sprite" value="25" duration="140"/>
    <frame type="Sprite" value="26" duration="140"/>
    <frame type="Command" value="Goto" parameter="push"/>
  </animation>
  <animation name="die">
    <frame type="Sprite" value="27" duration="90"/>
    <frame type="Sprite" value="28" duration="90"/>
    <frame type="Sprite" value="29" duration="90"/>
    <frame type="Sprite" value="30" duration="90"/>
    <frame type="Sprite" value="31" duration="90"/>
  </animation>
  <animation name="start-run">
    <frame type="Sprite" value="32" duration="70"/>
    <frame type="Sprite" value="33" duration="70"/>
    <frame type="Sprite" value="34" duration="70"/>
    <frame type="Sprite" value="35" duration="70"/>
  </animation>
  <animation name="stop">
    <frame type="Sprite" value="36" duration="80"/>
    <frame type="Sprite" value="37" duration="80"/>
    <frame type="Sprite" value="38" duration="80"/>
    <frame type="Sprite" value="39" duration="80"/>
  </animation>
  <animation name="turn">
    <frame type="Sprite" value="40" duration="60"/>
    <frame type="Sprite" value="41" duration="60"/>
    <frame type="Sprite" value="42" duration="60"/>
    <frame type="Sprite" value="43" duration="60"/>
  </animation>
  <animation name="running-turn">
    <frame type="Sprite" value="44" duration="70"/>
    <frame type="Sprite" value="45" duration="70"/>
    <frame type="Sprite" value="46" duration="70"/>
    <frame type="Sprite" value="47" duration="70"/>
    <frame type="Sprite" value="48" duration="70"/>
    <frame type="Sprite" value="49" duration="70"/>
  </animation>
  <animation name="step">
    <frame type="Sprite" value="50" duration="90"/>
    <frame type="Sprite" value="51" duration="90"/>
    <frame type="Sprite" value="52" duration="90"/>
    <frame type="Sprite" value="53" duration="90"/>
    <frame type="Sprite" value="54" duration="90"/>
  </animation>
  <animation name="crouch">
    <frame type="Sprite" value="55" duration="60"/>
    <frame type="Sprite" value="56" duration="60"/>
  </animation>
  <animation name="standing-jump">
    <frame type="Sprite" value="57" duration="80"/>
    <frame type="Sprite" value="58" duration="80"/>
    <frame type="Sprite" value="59" duration="80"/>
    <frame type="Sprite" value="60" duration="80"/>
    <frame type="Sprite" value="61" duration="80"/>
    <frame type="Sprite" value="62" duration="80"/>
    <frame type="Sprite" value="63" duration="80"/>
    <frame type="Sprite" value="64" duration="80"/>
  </animation>
  <animation name="running-jump">
    <frame type="Sprite" value="65" duration="70"/>
    <frame type="Sprite" value="66" duration="70"/>
    <frame type="Sprite" value="67" duration="70"/>
    <frame type="Sprite" value="68" duration="70"/>
    <frame type="Sprite" value="69" duration="70"/>
    <frame type="Sprite" value="70" duration="70"/>
    <frame type="Sprite" value="71" duration="70"/>
    <frame type="Sprite" value="72" duration="70"/>
  </animation>
  <animation name="grab">
    <frame type="Sprite" value="73" duration="80"/>
    <frame type="Sprite" value="74" duration="80"/>
    <frame type="Sprite" value="75" duration="80"/>
  </animation>
  <animation name="hang">
    <frame type="Sprite" value="76" duration="200"/>
    <frame type="Sprite" value="77" duration="200"/>
    <frame type="Sprite" value="78" duration="200"/>
    <frame type="Sprite" value="79" duration="200"/>
    <frame type="Command" value="Goto" parameter="hang"/>
  </animation>
  <animation name="climb-up">
    <frame type="Sprite" value="80" duration="90"/>
    <frame type="Sprite" value="81" duration="90"/>
    <frame type="Sprite" value="82" duration="90"/>
    <frame type="Sprite" value="83" duration="90"/>
    <frame type="Sprite" value="84" duration="90"/>
    <frame type="Sprite" value="85" duration="90"/>
    <frame type="Sprite" value="86" duration="90"/>
    <frame type="Sprite" value="87" duration="90"/>
  </animation>
</animations>
