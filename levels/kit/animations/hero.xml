<?xml version="1.0" encoding="UTF-8"?>
<animations>
  <sheet image="../art/hero.png" width="24" height="24" tileSize="16" pivotX="12" pivotY="24"/>
  <animation name="stand">
    <frame type="Sprite" value="0" duration="180"/>
    <frame type="Sprite" value="1" duration="180"/>
    <frame type="Sprite" value="2" duration="180"/>
    <frame type="Sprite" value="3" duration="180"/>
    <frame type="Sprite" value="4" duration="180"/>
    <frame type="Sprite" value="5" duration="180"/>
    <frame type="Sprite" value="6" duration="180"/>
    <frame type="Sprite" value="7" duration="180"/>
    <frame type="Command" value="Goto" parameter="stand"/>
  </animation>
  <animation name="run">
    <frame type="Sprite" value="8" duration="60" sound="../sounds/step.wav"/>
    <frame type="Sprite" value="9" duration="60"/>
    <frame type="Sprite" value="10" duration="60"/>
    <frame type="Sprite" value="11" duration="60"/>
    <frame type="Sprite" value="12" duration="60" sound="../sounds/step.wav"/>
    <frame type="Sprite" value="13" duration="60"/>
    <frame type="Sprite" value="14" duration="60"/>
    <frame type="Sprite" value="15" duration="60"/>
    <frame type="Command" value="Goto" parameter="run"/>
  </animation>
  <animation name="jump">
    <frame type="Sprite" value="16" duration="100"/>
    <frame type="Sprite" value="17" duration="100"/>
  </animation>
  <animation name="fall">
    <frame type="Sprite" value="18" duration="100"/>
    <frame type="Sprite" value="19" duration="100"/>
    <frame type="Command" value="Goto" parameter="fall"/>
  </animation>
  <animation name="land">
    <frame type="Sprite" value="20" duration="50"/>
    <frame type="Sprite" value="21" duration="50"/>
  </animation>
  <animation name="climb">
    <frame type="Sprite" value="22" duration="110"/>
    <frame type="Sprite" value="23" duration="110"/>
    <frame type="Sprite" value="24" duration="110"/>
    <frame type="Sprite" value="25" duration="110"/>
    <frame type="Command" value="Goto" parameter="climb"/>
  </animation>
  <animation name="shoot">
    <frame type="Sprite" value="26" duration="70"/>
    <frame type="Sprite" value="27" duration="70"/>
  </animation>
  <animation name="push">
    <frame type="Sprite" value="28" duration="140"/>
    <frame type="Sprite" value="29" duration="140"/>
    <frame type="Sprite" value="30" duration="140"/>
    <frame type="Sprite" value="31" duration="140"/>
    <frame type="Command" value="Goto" parameter="push"/>
  </animation>
  <animation name="die">
    <frame type="Sprite" value="32" duration="70"/>
    <frame type="Sprite" value="33" duration="70"/>
    <frame type="Sprite" value="34" duration="70"/>
    <frame type="Sprite" value="35" duration="70"/>
    <frame type="Sprite" value="36" duration="70"/>
    <frame type="Sprite" value="37" duration="70"/>
    <frame type="Sprite" value="38" duration="70"/>
  </animation>
</animations>
