<?xml version="1.0" encoding="UTF-8"?>
<tiles image="art/tiles.png" width="256" height="320">
  <tile column="0" row="0" kind="solid" terrain="Grass" mask="28"/>
  <tile column="1" row="0" kind="solid" terrain="Grass" mask="124"/>
  <tile column="2" row="0" kind="solid" terrain="Grass" mask="112"/>
  <tile column="3" row="0" kind="solid" terrain="Grass" mask="16"/>
  <tile column="0" row="1" kind="solid" terrain="Grass" mask="31"/>
  <tile column="1" row="1" kind="solid" terrain="Grass" mask="255"/>
  <tile column="2" row="1" kind="solid" terrain="Grass" mask="241"/>
  <tile column="3" row="1" kind="solid" terrain="Grass" mask="17"/>
  <tile column="0" row="2" kind="solid" terrain="Grass" mask="7"/>
  <tile column="1" row="2" kind="solid" terrain="Grass" mask="199"/>
  <tile column="2" row="2" kind="solid" terrain="Grass" mask="193"/>
  <tile column="3" row="2" kind="solid" terrain="Grass" mask="1"/>
  <tile column="0" row="3" kind="solid" terrain="Grass" mask="4"/>
  <tile column="1" row="3" kind="solid" terrain="Grass" mask="68"/>
  <tile column="2" row="3" kind="solid" terrain="Grass" mask="64"/>
  <tile column="3" row="3" kind="solid" terrain="Grass" mask="0"/>
  <tile column="4" row="0" kind="solid" terrain="Grass" mask="5"/>
  <tile column="5" row="0" kind="solid" terrain="Grass" mask="20"/>
  <tile column="6" row="0" kind="solid" terrain="Grass" mask="21"/>
  <tile column="7" row="0" kind="solid" terrain="Grass" mask="23"/>
  <tile column="8" row="0" kind="solid" terrain="Grass" mask="29"/>
  <tile column="9" row="0" kind="solid" terrain="Grass" mask="65"/>
  <tile column="10" row="0" kind="solid" terrain="Grass" mask="69"/>
  <tile column="11" row="0" kind="solid" terrain="Grass" mask="71"/>
  <tile column="4" row="1" kind="solid" terrain="Grass" mask="80"/>
  <tile column="5" row="1" kind="solid" terrain="Grass" mask="81"/>
  <tile column="6" row="1" kind="solid" terrain="Grass" mask="84"/>
  <tile column="7" row="1" kind="solid" terrain="Grass" mask="85"/>
  <tile column="8" row="1" kind="solid" terrain="Grass" mask="87"/>
  <tile column="9" row="1" kind="solid" terrain="Grass" mask="92"/>
  <tile column="10" row="1" kind="solid" terrain="Grass" mask="93"/>
  <tile column="11" row="1" kind="solid" terrain="Grass" mask="95"/>
  <tile column="4" row="2" kind="solid" terrain="Grass" mask="113"/>
  <tile column="5" row="2" kind="solid" terrain="Grass" mask="116"/>
  <tile column="6" row="2" kind="solid" terrain="Grass" mask="117"/>
  <tile column="7" row="2" kind="solid" terrain="Grass" mask="119"/>
  <tile column="8" row="2" kind="solid" terrain="Grass" mask="125"/>
  <tile column="9" row="2" kind="solid" terrain="Grass" mask="127"/>
  <tile column="10" row="2" kind="solid" terrain="Grass" mask="197"/>
  <tile column="11" row="2" kind="solid" terrain="Grass" mask="209"/>
  <tile column="4" row="3" kind="solid" terrain="Grass" mask="213"/>
  <tile column="5" row="3" kind="solid" terrain="Grass" mask="215"/>
  <tile column="6" row="3" kind="solid" terrain="Grass" mask="221"/>
  <tile column="7" row="3" kind="solid" terrain="Grass" mask="223"/>
  <tile column="8" row="3" kind="solid" terrain="Grass" mask="245"/>
  <tile column="9" row="3" kind="solid" terrain="Grass" mask="247"/>
  <tile column="10" row="3" kind="solid" terrain="Grass" mask="253"/>
  <tile column="14" row="0" kind="solid" terrain="Grass" mask="124"/>
  <tile column="15" row="0" kind="solid" terrain="Grass" mask="124"/>
  <tile column="14" row="1" kind="solid" terrain="Grass" mask="255"/>
  <tile column="15" row="1" kind="solid" terrain="Grass" mask="255"/>
  <tile column="12" row="0" name="grass-slope-up" kind="slope-up"/>
  <tile column="12" row="1" name="grass-slope-up-base" kind="solid"/>
  <tile column="13" row="0" name="grass-slope-down" kind="slope-down"/>
  <tile column="13" row="1" name="grass-slope-down-base" kind="solid"/>
  <tile column="12" row="2" name="grass-slope-up-low" kind="slope-up-low"/>
  <tile column="12" row="3" name="grass-slope-up-low-base" kind="solid"/>
  <tile column="13" row="2" name="grass-slope-up-high" kind="slope-up-high"/>
  <tile column="13" row="3" name="grass-slope-up-high-base" kind="solid"/>
  <tile column="14" row="2" name="grass-slope-down-high" kind="slope-down-high"/>
  <tile column="14" row="3" name="grass-slope-down-high-base" kind="solid"/>
  <tile column="15" row="2" name="grass-slope-down-low" kind="slope-down-low"/>
  <tile column="15" row="3" name="grass-slope-down-low-base" kind="solid"/>
  <tile column="0" row="4" name="planks-left" kind="one-way"/>
  <tile column="1" row="4" name="planks" kind="one-way"/>
  <tile column="2" row="4" name="planks-right" kind="one-way"/>
  <tile column="3" row="4" name="girder-left" kind="one-way"/>
  <tile column="4" row="4" name="girder" kind="one-way"/>
  <tile column="5" row="4" name="girder-right" kind="one-way"/>
  <tile column="6" row="4" name="ladder" kind="ladder"/>
  <tile column="7" row="4" name="spikes" kind="spikes"/>
  <tile column="9" row="4" name="breakable" kind="breakable"/>
  <tile column="10" row="4" name="crumbling" kind="crumbling"/>
  <tile column="11" row="4" name="stone-block" kind="solid"/>
  <tile column="12" row="4" name="wood-block" kind="solid"/>
  <tile column="13" row="4" name="gold-block" kind="solid"/>
  <tile column="0" row="5" kind="solid" terrain="Stone" mask="28"/>
  <tile column="1" row="5" kind="solid" terrain="Stone" mask="124"/>
  <tile column="2" row="5" kind="solid" terrain="Stone" mask="112"/>
  <tile column="3" row="5" kind="solid" terrain="Stone" mask="16"/>
  <tile column="0" row="6" kind="solid" terrain="Stone" mask="31"/>
  <tile column="1" row="6" kind="solid" terrain="Stone" mask="255"/>
  <tile column="2" row="6" kind="solid" terrain="Stone" mask="241"/>
  <tile column="3" row="6" kind="solid" terrain="Stone" mask="17"/>
  <tile column="0" row="7" kind="solid" terrain="Stone" mask="7"/>
  <tile column="1" row="7" kind="solid" terrain="Stone" mask="199"/>
  <tile column="2" row="7" kind="solid" terrain="Stone" mask="193"/>
  <tile column="3" row="7" kind="solid" terrain="Stone" mask="1"/>
  <tile column="0" row="8" kind="solid" terrain="Stone" mask="4"/>
  <tile column="1" row="8" kind="solid" terrain="Stone" mask="68"/>
  <tile column="2" row="8" kind="solid" terrain="Stone" mask="64"/>
  <tile column="3" row="8" kind="solid" terrain="Stone" mask="0"/>
  <tile column="4" row="5" kind="solid" terrain="Stone" mask="5"/>
  <tile column="5" row="5" kind="solid" terrain="Stone" mask="20"/>
  <tile column="6" row="5" kind="solid" terrain="Stone" mask="21"/>
  <tile column="7" row="5" kind="solid" terrain="Stone" mask="23"/>
  <tile column="8" row="5" kind="solid" terrain="Stone" mask="29"/>
  <tile column="9" row="5" kind="solid" terrain="Stone" mask="65"/>
  <tile column="10" row="5" kind="solid" terrain="Stone" mask="69"/>
  <tile column="11" row="5" kind="solid" terrain="Stone" mask="71"/>
  <tile column="4" row="6" kind="solid" terrain="Stone" mask="80"/>
  <tile column="5" row="6" kind="solid" terrain="Stone" mask="81"/>
  <tile column="6" row="6" kind="solid" terrain="Stone" mask="84"/>
  <tile column="7" row="6" kind="solid" terrain="Stone" mask="85"/>
  <tile column="8" row="6" kind="solid" terrain="Stone" mask="87"/>
  <tile column="9" row="6" kind="solid" terrain="Stone" mask="92"/>
  <tile column="10" row="6" kind="solid" terrain="Stone" mask="93"/>
  <tile column="11" row="6" kind="solid" terrain="Stone" mask="95"/>
  <tile column="4" row="7" kind="solid" terrain="Stone" mask="113"/>
  <tile column="5" row="7" kind="solid" terrain="Stone" mask="116"/>
  <tile column="6" row="7" kind="solid" terrain="Stone" mask="117"/>
  <tile column="7" row="7" kind="solid" terrain="Stone" mask="119"/>
  <tile column="8" row="7" kind="solid" terrain="Stone" mask="125"/>
  <tile column="9" row="7" kind="solid" terrain="Stone" mask="127"/>
  <tile column="10" row="7" kind="solid" terrain="Stone" mask="197"/>
  <tile column="11" row="7" kind="solid" terrain="Stone" mask="209"/>
  <tile column="4" row="8" kind="solid" terrain="Stone" mask="213"/>
  <tile column="5" row="8" kind="solid" terrain="Stone" mask="215"/>
  <tile column="6" row="8" kind="solid" terrain="Stone" mask="221"/>
  <tile column="7" row="8" kind="solid" terrain="Stone" mask="223"/>
  <tile column="8" row="8" kind="solid" terrain="Stone" mask="245"/>
  <tile column="9" row="8" kind="solid" terrain="Stone" mask="247"/>
  <tile column="10" row="8" kind="solid" terrain="Stone" mask="253"/>
  <tile column="14" row="5" kind="solid" terrain="Stone" mask="124"/>
  <tile column="15" row="5" kind="solid" terrain="Stone" mask="124"/>
  <tile column="14" row="6" kind="solid" terrain="Stone" mask="255"/>
  <tile column="15" row="6" kind="solid" terrain="Stone" mask="255"/>
  <tile column="12" row="5" name="stone-slope-up" kind="slope-up"/>
  <tile column="12" row="6" name="stone-slope-up-base" kind="solid"/>
  <tile column="13" row="5" name="stone-slope-down" kind="slope-down"/>
  <tile column="13" row="6" name="stone-slope-down-base" kind="solid"/>
  <tile column="12" row="7" name="stone-slope-up-low" kind="slope-up-low"/>
  <tile column="12" row="8" name="stone-slope-up-low-base" kind="solid"/>
  <tile column="13" row="7" name="stone-slope-up-high" kind="slope-up-high"/>
  <tile column="13" row="8" name="stone-slope-up-high-base" kind="solid"/>
  <tile column="14" row="7" name="stone-slope-down-high" kind="slope-down-high"/>
  <tile column="14" row="8" name="stone-slope-down-high-base" kind="solid"/>
  <tile column="15" row="7" name="stone-slope-down-low" kind="slope-down-low"/>
  <tile column="15" row="8" name="stone-slope-down-low-base" kind="solid"/>
  <tile column="0" row="9" name="tuft"/>
  <tile column="1" row="9" name="tall-grass"/>
  <tile column="2" row="9" name="pink-flowers"/>
  <tile column="3" row="9" name="white-flowers"/>
  <tile column="4" row="9" name="gold-flowers"/>
  <tile column="5" row="9" name="mushrooms"/>
  <tile column="6" row="9" name="rock"/>
  <tile column="7" row="9" name="pebbles"/>
  <tile column="8" row="9" name="shrub"/>
  <tile column="9" row="9" name="fence"/>
  <tile column="10" row="9" name="sign"/>
  <tile column="11" row="9" name="stump"/>
  <tile column="12" row="9" name="vine"/>
  <tile column="13" row="9" name="vine-end"/>
  <tile column="14" row="9" name="roots"/>
  <tile column="0" row="10" name="pillar-top"/>
  <tile column="1" row="10" name="pillar"/>
  <tile column="2" row="10" name="pillar-base"/>
  <tile column="3" row="10" name="chain"/>
  <tile column="4" row="10" name="chain-end"/>
  <tile column="5" row="10" name="web-left"/>
  <tile column="6" row="10" name="web-right"/>
  <tile column="7" row="10" name="skull"/>
  <tile column="8" row="10" name="urn"/>
  <tile column="9" row="10" name="barrel"/>
  <tile column="10" row="10" name="crystals"/>
  <tile column="11" row="10" name="grate"/>
  <tile column="12" row="10" name="rubble"/>
  <tile column="0" row="11" name="torch" frames="4" duration="110"/>
  <tile column="4" row="11" name="water-top" frames="4" duration="180"/>
  <tile column="8" row="11" name="water" frames="4" duration="180"/>
  <tile column="12" row="11" name="waterfall" frames="4" duration="90"/>
  <tile column="0" row="12" name="tree" columns="3" rows="4"/>
  <tile column="3" row="12" name="pine" columns="2" rows="4"/>
  <tile column="5" row="12" name="window" columns="1" rows="2"/>
  <tile column="6" row="12" name="banner" columns="1" rows="2"/>
  <tile column="9" row="12" name="glow" columns="3" rows="3"/>
  <tile column="7" row="12" name="bush" columns="2" rows="1"/>
  <tile column="7" row="13" name="boulder" columns="2" rows="1"/>
  <tile column="0" row="16" kind="decoration" terrain="Wall" mask="28"/>
  <tile column="1" row="16" kind="decoration" terrain="Wall" mask="124"/>
  <tile column="2" row="16" kind="decoration" terrain="Wall" mask="112"/>
  <tile column="3" row="16" kind="decoration" terrain="Wall" mask="16"/>
  <tile column="0" row="17" kind="decoration" terrain="Wall" mask="31"/>
  <tile column="1" row="17" kind="decoration" terrain="Wall" mask="255"/>
  <tile column="2" row="17" kind="decoration" terrain="Wall" mask="241"/>
  <tile column="3" row="17" kind="decoration" terrain="Wall" mask="17"/>
  <tile column="0" row="18" kind="decoration" terrain="Wall" mask="7"/>
  <tile column="1" row="18" kind="decoration" terrain="Wall" mask="199"/>
  <tile column="2" row="18" kind="decoration" terrain="Wall" mask="193"/>
  <tile column="3" row="18" kind="decoration" terrain="Wall" mask="1"/>
  <tile column="0" row="19" kind="decoration" terrain="Wall" mask="4"/>
  <tile column="1" row="19" kind="decoration" terrain="Wall" mask="68"/>
  <tile column="2" row="19" kind="decoration" terrain="Wall" mask="64"/>
  <tile column="3" row="19" kind="decoration" terrain="Wall" mask="0"/>
  <tile column="4" row="16" kind="decoration" terrain="Wall" mask="5"/>
  <tile column="5" row="16" kind="decoration" terrain="Wall" mask="20"/>
  <tile column="6" row="16" kind="decoration" terrain="Wall" mask="21"/>
  <tile column="7" row="16" kind="decoration" terrain="Wall" mask="23"/>
  <tile column="8" row="16" kind="decoration" terrain="Wall" mask="29"/>
  <tile column="9" row="16" kind="decoration" terrain="Wall" mask="65"/>
  <tile column="10" row="16" kind="decoration" terrain="Wall" mask="69"/>
  <tile column="11" row="16" kind="decoration" terrain="Wall" mask="71"/>
  <tile column="4" row="17" kind="decoration" terrain="Wall" mask="80"/>
  <tile column="5" row="17" kind="decoration" terrain="Wall" mask="81"/>
  <tile column="6" row="17" kind="decoration" terrain="Wall" mask="84"/>
  <tile column="7" row="17" kind="decoration" terrain="Wall" mask="85"/>
  <tile column="8" row="17" kind="decoration" terrain="Wall" mask="87"/>
  <tile column="9" row="17" kind="decoration" terrain="Wall" mask="92"/>
  <tile column="10" row="17" kind="decoration" terrain="Wall" mask="93"/>
  <tile column="11" row="17" kind="decoration" terrain="Wall" mask="95"/>
  <tile column="4" row="18" kind="decoration" terrain="Wall" mask="113"/>
  <tile column="5" row="18" kind="decoration" terrain="Wall" mask="116"/>
  <tile column="6" row="18" kind="decoration" terrain="Wall" mask="117"/>
  <tile column="7" row="18" kind="decoration" terrain="Wall" mask="119"/>
  <tile column="8" row="18" kind="decoration" terrain="Wall" mask="125"/>
  <tile column="9" row="18" kind="decoration" terrain="Wall" mask="127"/>
  <tile column="10" row="18" kind="decoration" terrain="Wall" mask="197"/>
  <tile column="11" row="18" kind="decoration" terrain="Wall" mask="209"/>
  <tile column="4" row="19" kind="decoration" terrain="Wall" mask="213"/>
  <tile column="5" row="19" kind="decoration" terrain="Wall" mask="215"/>
  <tile column="6" row="19" kind="decoration" terrain="Wall" mask="221"/>
  <tile column="7" row="19" kind="decoration" terrain="Wall" mask="223"/>
  <tile column="8" row="19" kind="decoration" terrain="Wall" mask="245"/>
  <tile column="9" row="19" kind="decoration" terrain="Wall" mask="247"/>
  <tile column="10" row="19" kind="decoration" terrain="Wall" mask="253"/>
  <tile column="14" row="16" kind="decoration" terrain="Wall" mask="124"/>
  <tile column="15" row="16" kind="decoration" terrain="Wall" mask="124"/>
  <tile column="14" row="17" kind="decoration" terrain="Wall" mask="255"/>
  <tile column="15" row="17" kind="decoration" terrain="Wall" mask="255"/>
</tiles>
