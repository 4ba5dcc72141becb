<?xml version="1.0" encoding="UTF-8"?>
<animations>
  <sheet image="../art/hero.png" width="24" height="24" pivotX="12" pivotY="24"/>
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
</animations>
