<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE map SYSTEM "map.dtd" [<!ENTITY mark "><!--"> <!-- a note --> <?note here?>]>
<map width="2" name='a > "b"'>
 <!-- <hidden> --><?note </map> ?>
 <layer width = '3' name="/>"><data><![CDATA[</data>]]></data></layer>
 <group><group><tile/><tile gid="1" /></group></group >
</map>
