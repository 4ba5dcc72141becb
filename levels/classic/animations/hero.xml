<?xml version="1.0" encoding="UTF-8"?>
<animations>
 <sheet image="../art/hero.png" width="24" height="24" pivotX="12" pivotY="24" tileSize="16"/>
 <animation name="stand">
  <frame value="0" type="Sprite" stoppable="true" duration="180"/>
  <frame value="1" type="Sprite" stoppable="true" duration="180"/>
  <frame value="2" type="Sprite" stoppable="true" duration="180"/>
  <frame value="3" type="Sprite" stoppable="true" duration="180"/>
  <frame value="4" type="Sprite" stoppable="true" duration="180"/>
  <frame value="5" type="Sprite" stoppable="true" duration="180"/>
  <frame value="6" type="Sprite" stoppable="true" duration="180"/>
  <frame value="7" type="Sprite" stoppable="true" duration="180"/>
  <frame value="Goto" type="Command" parameter="stand" stoppable="true"/>
 </animation>
 <animation name="run">
  <frame value="8" type="Sprite" stoppable="true" duration="60" sound="../sounds/step.wav"/>
  <frame value="9" type="Sprite" stoppable="true" duration="60"/>
  <frame value="10" type="Sprite" stoppable="true" duration="60"/>
  <frame value="11" type="Sprite" stoppable="true" duration="60"/>
  <frame value="12" type="Sprite" stoppable="true" duration="60" sound="../sounds/step.wav"/>
  <frame value="13" type="Sprite" stoppable="true" duration="60"/>
  <frame value="14" type="Sprite" stoppable="true" duration="60"/>
  <frame value="15" type="Sprite" stoppable="true" duration="60"/>
  <frame value="Goto" type="Command" parameter="run" stoppable="true"/>
 </animation>
 <animation name="jump">
  <frame value="16" type="Sprite" stoppable="true"/>
  <frame value="17" type="Sprite" stoppable="true"/>
 </animation>
 <animation name="fall">
  <frame value="18" type="Sprite" stoppable="true"/>
  <frame value="19" type="Sprite" stoppable="true"/>
  <frame value="Goto" type="Command" parameter="fall" stoppable="true"/>
 </animation>
 <animation name="land">
  <frame value="20" type="Sprite" stoppable="true" duration="50"/>
  <frame value="21" type="Sprite" stoppable="true" duration="50"/>
 </animation>
 <animation name="climb">
  <frame value="22" type="Sprite" stoppable="true" duration="110"/>
  <frame value="23" type="Sprite" stoppable="true" duration="110"/>
  <frame value="24" type="Sprite" stoppable="true" duration="110"/>
  <frame value="25" type="Sprite" stoppable="true" duration="110"/>
  <frame value="Goto" type="Command" parameter="climb" stoppable="true"/>
 </animation>
 <animation name="shoot">
  <frame value="26" type="Sprite" stoppable="true" duration="70"/>
  <frame value="27" type="Sprite" stoppable="true" duration="70"/>
 </animation>
 <animation name="push">
  <frame value="28" type="Sprite" stoppable="true" duration="140"/>
  <frame value="29" type="Sprite" stoppable="true" duration="140"/>
  <frame value="30" type="Sprite" stoppable="true" duration="140"/>
  <frame value="31" type="Sprite" stoppable="true" duration="140"/>
  <frame value="Goto" type="Command" parameter="push" stoppable="true"/>
 </animation>
 <animation name="die">
  <frame value="32" type="Sprite" stoppable="true" duration="70"/>
  <frame value="33" type="Sprite" stoppable="true" duration="70"/>
  <frame value="34" type="Sprite" stoppable="true" duration="70"/>
  <frame value="35" type="Sprite" stoppable="true" duration="70"/>
  <frame value="36" type="Sprite" stoppable="true" duration="70"/>
  <frame value="37" type="Sprite" stoppable="true" duration="70"/>
  <frame value="38" type="Sprite" stoppable="true" duration="70"/>
 </animation>
</animations>
