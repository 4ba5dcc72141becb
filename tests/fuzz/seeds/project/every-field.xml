<?xml version="1.0" encoding="UTF-8"?>
<ledge version="1" name="a &quot;b&quot; &lt;&amp;&gt; é">
 <grid tile="32,16" screen="10,5"/>
 <world file="worlds/a _b_ _&amp;_ é.xml"/>
 <world file="worlds/Empty.xml"/>
 <spare-screen file="shelf/a _b_ _&amp;_ é.xml"/>
 <animations name="a &quot;b&quot; &lt;&amp;&gt; é" file="animations/a _b_ _&amp;_ é.xml"/>
 <tuning movement="cinematic">
  <set name="jump-height" value="40"/>
  <set name="tap-height" value="40"/>
  <set name="rise-time" value="3"/>
  <set name="fall-time" value="3"/>
  <set name="fall-speed" value="300"/>
  <set name="run-speed" value="300"/>
  <set name="run-up-time" value="5"/>
  <set name="stop-time" value="5"/>
  <set name="air-speed" value="300"/>
  <set name="air-run-up-time" value="5"/>
  <set name="air-stop-time" value="5"/>
  <set name="coyote-time" value="1"/>
  <set name="jump-buffer" value="1"/>
  <set name="corner-correction" value="0.5"/>
  <set name="body-width" value="8"/>
  <set name="body-height" value="8"/>
  <set name="climb-speed" value="60"/>
  <set name="push-speed" value="60"/>
  <set name="shot-speed" value="300"/>
  <set name="shots" value="16"/>
  <set name="step-grid" value="256"/>
  <set name="crumble-time" value="30"/>
  <set name="crumble-return" value="120"/>
  <set name="respawn-time" value="10"/>
 </tuning>
 <binding actor="a &quot;b&quot; &lt;&amp;&gt; é" state="a &quot;b&quot; &lt;&amp;&gt; é" set="a &quot;b&quot; &lt;&amp;&gt; é" sequence="a &quot;b&quot; &lt;&amp;&gt; é"/>
 <sound event="a &quot;b&quot; &lt;&amp;&gt; é" file="sounds/jump.wav"/>
 <entity-type name="a &quot;b&quot; &lt;&amp;&gt; é" role="gem" colour="#010203" size="2,0.5" tile="1">
  <field name="a &quot;b&quot; &lt;&amp;&gt; é" type="choice" list="true" default="a &quot;b&quot; &lt;&amp;&gt; é" minimum="0" maximum="9.5" help="a &quot;b&quot; &lt;&amp;&gt; é">
   <choice value="a &quot;b&quot; &lt;&amp;&gt; é"/>
   <choice value=""/>
  </field>
  <foreign name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
  <foreign name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
   <property name="depth" type="number" value="1.50"/>
  </foreign>
 </entity-type>
 <tileset id="1" name="a &quot;b&quot; &lt;&amp;&gt; é" tile="8,12" image="art/sheet.png" image-size="64,48" margin="1" spacing="2" colour-key="#010101" offset="-1,2">
  <tile id="1026" kind="slope-up-low" weight="0.5" image="art/one.png" image-size="5,6" region="1,1,2,2">
   <frame tile="1" duration="50"/>
   <property name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
   <property name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
    <property name="depth" type="number" value="1.50"/>
   </property>
   <foreign name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
   <foreign name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
    <property name="depth" type="number" value="1.50"/>
   </foreign>
  </tile>
  <terrain name="a &quot;b&quot; &lt;&amp;&gt; é" corners="false">
   <tile id="0" mask="0"/>
   <tile id="1" mask="255"/>
  </terrain>
  <property name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
  <property name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
   <property name="depth" type="number" value="1.50"/>
  </property>
  <foreign name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
  <foreign name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
   <property name="depth" type="number" value="1.50"/>
  </foreign>
 </tileset>
 <stamp name="a &quot;b&quot; &lt;&amp;&gt; é" size="2,1">
. 1
 </stamp>
 <setting name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
 <setting name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
  <property name="depth" type="number" value="1.50"/>
 </setting>
 <foreign name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
 <foreign name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
  <property name="depth" type="number" value="1.50"/>
 </foreign>
</ledge>
