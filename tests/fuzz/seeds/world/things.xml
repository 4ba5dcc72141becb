<world version="1" name="Things">
 <grid tile="16,16" screen="4,2"/>
 <layer id="1" type="tiles"/>
 <layer id="2" type="entities"/>
 <screen x="0" y="0">
  <tiles layer="1">
. . 4096x .
3072 3073 1:3073y 3074
  </tiles>
  <entity id="1" layer="2" type="start" at="0,0" size="16,16"/>
  <entity id="2" layer="2" type="elevator" at="16,0" size="16,8">
   <property name="path" type="path" value="0,-32 16,-32"/>
   <property name="speed" type="number" value="3"/>
  </entity>
  <entity id="3" layer="2" type="switch" at="8,0" size="16,16">
   <property name="targets" type="list"><property type="reference" value="2"/></property>
  </entity>
  <entity id="4" layer="2" type="enemy" at="48,0" size="16,16"/>
  <entity id="5" layer="2" type="crate" at="32,0" size="16,16"/>
 </screen>
</world>
