goto = -1
aboutface = -2
chx = -5
chy = -6
act = -7
setfall = -8
ifwtless = -9
tap = -14
* a comment
 org $3000
:1 dw hop
hop
 db act,1
:again db 4,chx,8 ;moves
 db $05,chy,-3,tap,1
 do 0
 db 9
 fin
 db ifwtless
 dw rest
 db goto
 dw :again
rest
 db setfall,1,15,aboutface,7,goto
 dw hop
