<?xml version="1.0" encoding="UTF-8"?>
<!-- The cinematic hero: these offsets are what moves the player. 50 ms is three ticks. -->
<animations>
 <sheet image="../art/tall-hero.png" width="40" height="40" pivotX="20" pivotY="40" tileSize="16"/>
 <animation name="stand">
  <frame value="0" type="Sprite" stoppable="true" duration="500"/>
  <frame value="1" type="Sprite" stoppable="true" duration="500"/>
  <frame value="Goto" type="Command" parameter="stand" stoppable="true"/>
 </animation>
 <animation name="start-run">
  <frame value="32" type="Sprite" stoppable="true" duration="50" xOffSet="1"/>
  <frame value="33" type="Sprite" stoppable="true" duration="50" xOffSet="2"/>
  <frame value="34" type="Sprite" stoppable="true" duration="50" xOffSet="3"/>
  <frame value="35" type="Sprite" stoppable="true" duration="50" xOffSet="4"/>
  <frame value="Goto" type="Command" parameter="run" stoppable="true"/>
 </animation>
 <!-- Five tiles a second. -->
 <animation name="run">
  <frame value="2" type="Sprite" stoppable="true" duration="50" xOffSet="4" sound="../sounds/step.wav"/>
  <frame value="3" type="Sprite" stoppable="true" duration="50" xOffSet="4"/>
  <frame value="4" type="Sprite" stoppable="true" duration="50" xOffSet="4"/>
  <frame value="5" type="Sprite" stoppable="true" duration="50" xOffSet="4"/>
  <frame value="6" type="Sprite" stoppable="true" duration="50" xOffSet="4" sound="../sounds/step.wav"/>
  <frame value="7" type="Sprite" stoppable="true" duration="50" xOffSet="4"/>
  <frame value="8" type="Sprite" stoppable="true" duration="50" xOffSet="4"/>
  <frame value="9" type="Sprite" stoppable="true" duration="50" xOffSet="4"/>
  <frame value="Goto" type="Command" parameter="run" stoppable="true"/>
 </animation>
 <!-- Stretched to end on the step grid. Its first frame can still become a turn or a jump. -->
 <animation name="stop">
  <frame value="36" type="Sprite" stoppable="true" duration="50" xOffSet="3"/>
  <frame value="37" type="Sprite" stoppable="false" duration="67" xOffSet="3" sound="../sounds/step.wav"/>
  <frame value="38" type="Sprite" stoppable="false" duration="50" xOffSet="1"/>
  <frame value="39" type="Sprite" stoppable="false" duration="50" xOffSet="1"/>
  <frame value="Goto" type="Command" parameter="stand" stoppable="true"/>
 </animation>
 <animation name="turn">
  <frame value="40" type="Sprite" stoppable="false" duration="50"/>
  <frame value="41" type="Sprite" stoppable="false" duration="50"/>
  <frame value="42" type="Sprite" stoppable="false" duration="50"/>
  <frame value="43" type="Sprite" stoppable="false" duration="50"/>
  <frame value="Flip" type="Command" stoppable="true"/>
  <frame value="Goto" type="Command" parameter="stand" stoppable="true"/>
 </animation>
 <animation name="running-turn">
  <frame value="44" type="Sprite" stoppable="false" duration="50" xOffSet="4"/>
  <frame value="45" type="Sprite" stoppable="false" duration="67" xOffSet="3" sound="../sounds/step.wav"/>
  <frame value="46" type="Sprite" stoppable="false" duration="83" xOffSet="1"/>
  <frame value="47" type="Sprite" stoppable="false" duration="50"/>
  <frame value="48" type="Sprite" stoppable="false" duration="50" xOffSet="-2"/>
  <frame value="49" type="Sprite" stoppable="false" duration="50" xOffSet="-3"/>
  <frame value="Flip" type="Command" stoppable="true"/>
  <frame value="Goto" type="Command" parameter="run" stoppable="true"/>
 </animation>
 <!-- Stretched to end on the step grid. -->
 <animation name="step">
  <frame value="50" type="Sprite" stoppable="false" duration="67" xOffSet="2"/>
  <frame value="51" type="Sprite" stoppable="false" duration="67" xOffSet="4"/>
  <frame value="52" type="Sprite" stoppable="false" duration="67" xOffSet="5" sound="../sounds/step.wav"/>
  <frame value="53" type="Sprite" stoppable="false" duration="67" xOffSet="3"/>
  <frame value="54" type="Sprite" stoppable="false" duration="67" xOffSet="2"/>
  <frame value="Goto" type="Command" parameter="stand" stoppable="true"/>
 </animation>
 <animation name="crouch">
  <frame value="55" type="Sprite" stoppable="true" duration="50"/>
  <frame value="56" type="Sprite" stoppable="true" duration="50"/>
 </animation>
 <!-- Straight up, to catch a ledge three tiles high. -->
 <animation name="jump">
  <frame value="73" type="Sprite" stoppable="true" duration="83"/>
  <frame value="10" type="Sprite" stoppable="false" duration="50" yOffSet="-9"/>
  <frame value="74" type="Sprite" stoppable="false" duration="50" yOffSet="-7"/>
  <frame value="75" type="Sprite" stoppable="false" duration="50" yOffSet="-4"/>
  <frame value="75" type="Sprite" stoppable="false" duration="67" yOffSet="-2"/>
  <frame value="11" type="Sprite" stoppable="false" duration="50" yOffSet="2"/>
  <frame value="12" type="Sprite" stoppable="false" duration="50" yOffSet="5"/>
  <frame value="12" type="Sprite" stoppable="false" duration="50" yOffSet="7"/>
  <frame value="15" type="Sprite" stoppable="false" duration="67" yOffSet="8"/>
  <frame value="16" type="Sprite" stoppable="true" duration="50"/>
  <frame value="Goto" type="Command" parameter="stand" stoppable="true"/>
 </animation>
 <!-- Three tiles long, so it clears a gap of two. -->
 <animation name="standing-jump">
  <frame value="57" type="Sprite" stoppable="false" duration="50"/>
  <frame value="58" type="Sprite" stoppable="false" duration="67"/>
  <frame value="59" type="Sprite" stoppable="false" duration="50" xOffSet="6" yOffSet="-8"/>
  <frame value="59" type="Sprite" stoppable="false" duration="50" xOffSet="6" yOffSet="-5"/>
  <frame value="60" type="Sprite" stoppable="false" duration="50" xOffSet="6" yOffSet="-4"/>
  <frame value="61" type="Sprite" stoppable="false" duration="50" xOffSet="6" yOffSet="-1"/>
  <frame value="61" type="Sprite" stoppable="false" duration="50" xOffSet="6" yOffSet="2"/>
  <frame value="62" type="Sprite" stoppable="false" duration="50" xOffSet="6" yOffSet="4"/>
  <frame value="62" type="Sprite" stoppable="false" duration="50" xOffSet="5" yOffSet="5"/>
  <frame value="63" type="Sprite" stoppable="false" duration="67" xOffSet="4" yOffSet="7"/>
  <frame value="64" type="Sprite" stoppable="false" duration="50" xOffSet="2"/>
  <frame value="16" type="Sprite" stoppable="false" duration="50" xOffSet="1"/>
  <frame value="Goto" type="Command" parameter="stand" stoppable="true"/>
 </animation>
 <!-- Four tiles long, so it clears a gap of three with ease. -->
 <animation name="running-jump">
  <frame value="66" type="Sprite" stoppable="false" duration="50" xOffSet="6" yOffSet="-7"/>
  <frame value="67" type="Sprite" stoppable="false" duration="50" xOffSet="7" yOffSet="-5"/>
  <frame value="67" type="Sprite" stoppable="false" duration="50" xOffSet="7" yOffSet="-4"/>
  <frame value="68" type="Sprite" stoppable="false" duration="50" xOffSet="7" yOffSet="-2"/>
  <frame value="68" type="Sprite" stoppable="false" duration="50" xOffSet="7"/>
  <frame value="69" type="Sprite" stoppable="false" duration="50" xOffSet="7" yOffSet="2"/>
  <frame value="69" type="Sprite" stoppable="false" duration="50" xOffSet="7" yOffSet="4"/>
  <frame value="70" type="Sprite" stoppable="false" duration="50" xOffSet="6" yOffSet="5"/>
  <frame value="71" type="Sprite" stoppable="false" duration="50" xOffSet="6" yOffSet="7"/>
  <frame value="72" type="Sprite" stoppable="true" duration="50" xOffSet="4"/>
  <frame value="Goto" type="Command" parameter="run" stoppable="true"/>
 </animation>
 <animation name="grab">
  <frame value="75" type="Sprite" stoppable="false" duration="83" sound="../sounds/step.wav"/>
  <frame value="77" type="Sprite" stoppable="false" duration="67"/>
  <frame value="Goto" type="Command" parameter="hang" stoppable="true"/>
 </animation>
 <animation name="hang">
  <frame value="76" type="Sprite" stoppable="true" duration="200"/>
  <frame value="77" type="Sprite" stoppable="true" duration="200"/>
  <frame value="78" type="Sprite" stoppable="true" duration="200"/>
  <frame value="79" type="Sprite" stoppable="true" duration="200"/>
  <frame value="Goto" type="Command" parameter="hang" stoppable="true"/>
 </animation>
 <!-- Up first and then forward, as the wall is in the way. Stretched to fit the ledge. -->
 <animation name="climb-up">
  <frame value="80" type="Sprite" stoppable="false" duration="67"/>
  <frame value="81" type="Sprite" stoppable="false" duration="67" yOffSet="-5"/>
  <frame value="82" type="Sprite" stoppable="false" duration="67" yOffSet="-5"/>
  <frame value="83" type="Sprite" stoppable="false" duration="67" yOffSet="-5"/>
  <frame value="84" type="Sprite" stoppable="false" duration="67" yOffSet="-5"/>
  <frame value="Move" type="Command" stoppable="true" yOffSet="-6"/>
  <frame value="85" type="Sprite" stoppable="false" duration="67" xOffSet="7" sound="../sounds/step.wav"/>
  <frame value="86" type="Sprite" stoppable="false" duration="50" xOffSet="4"/>
  <frame value="87" type="Sprite" stoppable="false" duration="50" xOffSet="2"/>
  <frame value="Goto" type="Command" parameter="stand" stoppable="true"/>
 </animation>
 <animation name="fall">
  <frame value="12" type="Sprite" stoppable="true" duration="110"/>
  <frame value="13" type="Sprite" stoppable="true" duration="110"/>
  <frame value="Goto" type="Command" parameter="fall" stoppable="true"/>
 </animation>
 <animation name="land">
  <frame value="14" type="Sprite" stoppable="false"/>
  <frame value="15" type="Sprite" stoppable="false" duration="67"/>
  <frame value="16" type="Sprite" stoppable="true" duration="50"/>
  <frame value="Goto" type="Command" parameter="stand" stoppable="true"/>
 </animation>
 <animation name="climb">
  <frame value="17" type="Sprite" stoppable="true" duration="120"/>
  <frame value="18" type="Sprite" stoppable="true" duration="120"/>
  <frame value="19" type="Sprite" stoppable="true" duration="120"/>
  <frame value="20" type="Sprite" stoppable="true" duration="120"/>
  <frame value="Goto" type="Command" parameter="climb" stoppable="true"/>
 </animation>
 <animation name="push">
  <frame value="23" type="Sprite" stoppable="true" duration="140"/>
  <frame value="24" type="Sprite" stoppable="true" duration="140"/>
  <frame value="25" type="Sprite" stoppable="true" duration="140"/>
  <frame value="26" type="Sprite" stoppable="true" duration="140"/>
  <frame value="Goto" type="Command" parameter="push" stoppable="true"/>
 </animation>
 <animation name="shoot">
  <frame value="21" type="Sprite" stoppable="true" duration="80"/>
  <frame value="22" type="Sprite" stoppable="true" duration="80"/>
  <frame value="Goto" type="Command" parameter="stand" stoppable="true"/>
 </animation>
 <animation name="die">
  <frame value="27" type="Sprite" stoppable="true" duration="90"/>
  <frame value="28" type="Sprite" stoppable="true" duration="90"/>
  <frame value="29" type="Sprite" stoppable="true" duration="90"/>
  <frame value="30" type="Sprite" stoppable="true" duration="90"/>
  <frame value="31" type="Sprite" stoppable="true" duration="90"/>
 </animation>
</animations>
