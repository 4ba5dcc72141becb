<?xml version="1.0"?>
<ArrayOfSequence><Sequence><name>HOP</name><frames>
<Frame><name>H1</name><type>SPRITE</type><value>sheet</value><xOffSet>3</xOffSet><delay>0.1</delay></Frame>
<Frame><name>FUNCTION_BOOL</name><type>COMMAND</type><parameter>Tired|HOP|REST</parameter></Frame>
<Frame><name>ABOUTFACE|GOTOSEQUENCE|GOTOFRAME</name><type>COMMAND</type><parameter>|HOP:1,2|H1</parameter></Frame>
</frames></Sequence></ArrayOfSequence>
