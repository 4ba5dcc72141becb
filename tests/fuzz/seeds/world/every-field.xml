<?xml version="1.0" encoding="UTF-8"?>
<world version="1" name="a &quot;b&quot; &lt;&amp;&gt; é" camera="flip" time-limit="90.5" background="#04010203" draw-order="left-up">
 <grid tile="8,12" screen="3,2"/>
 <property name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
 <property name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
  <property name="depth" type="number" value="1.50"/>
 </property>
 <foreign name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
 <foreign name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
  <property name="depth" type="number" value="1.50"/>
 </foreign>
 <layer id="1" type="group" name="Group"/>
 <layer id="7" type="tiles" name="a &quot;b&quot; &lt;&amp;&gt; é" parent="1" visible="false" locked="true" opacity="0.25" tint="#06090807" offset="1.5,-2" parallax="0.1,0.2" collision="solid">
  <property name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
  <property name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
   <property name="depth" type="number" value="1.50"/>
  </property>
  <foreign name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
  <foreign name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
   <property name="depth" type="number" value="1.50"/>
  </foreign>
 </layer>
 <layer id="8" type="image" name="Sky" image="art/sky.png" image-size="3,4" colour-key="#ff00ff" repeat-x="true" repeat-y="true"/>
 <layer id="9" type="entities" name="Things" sorted-by-y="true"/>
 <bounds left="-2" top="-1" right="2" bottom="1"/>
 <screen x="-1" y="-1">
  <tiles layer="7">
. . .
. 0 .
  </tiles>
 </screen>
 <screen x="0" y="-1">
  <entity id="123456789012345" layer="9" type="a &quot;b&quot; &lt;&amp;&gt; é" name="a &quot;b&quot; &lt;&amp;&gt; é" at="0.1,-3" size="4,5" pivot="0.5,1" rotation="45" flip-x="true" flip-y="true" visible="false" shape="polygon" role="exit" tile="3" order="-2" points="0,0 1.5,-2">
   <property name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
   <property name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
    <property name="depth" type="number" value="1.50"/>
   </property>
   <foreign name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
   <foreign name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
    <property name="depth" type="number" value="1.50"/>
   </foreign>
  </entity>
 </screen>
 <screen x="-1" y="0">
 </screen>
 <screen x="0" y="0" name="a &quot;b&quot; &lt;&amp;&gt; é">
  <property name="a &quot;b&quot; &lt;&amp;&gt; é" value="a &quot;b&quot; &lt;&amp;&gt; é"/>
  <property name="group" type="group" class="a &quot;b&quot; &lt;&amp;&gt; é">
   <property name="depth" type="number" value="1.50"/>
  </property>
  <tiles layer="7">
. 255:2097151xyd .
. . .
   <loose at="3,5" tile="2x" opacity="0.5"/>
  </tiles>
 </screen>
 <screen x="10" y="0" absent="true">
  <tiles layer="7">
1026y . .
. . .
  </tiles>
 </screen>
 <screen x="-21" y="37" absent="true">
  <entity id="2" layer="9" type="gem" at="-500,900"/>
 </screen>
</world>
