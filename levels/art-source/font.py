"""The game's font: ASCII 32 to 126 in cells of 6 by 8, 16 to a row."""

from picture import Picture, grid

# A glyph is up to eight rows from the top, five pixels wide; each row is one base-32 digit, leftmost pixel highest.
GLYPHS = r"""
    ! 4444404   " aa        # aavavaa   $ 4fke5u4   % pp248jj   & ciiclid   ' 44        ( 2488842
    ) 8422248   * 0a4v4a    + 044v44    , 00000448  - 000e      . 0000004   / 11248gg   0 ehjlphe
    1 4c4444e   2 eh168gv   3 eh161he   4 26aiv22   5 vgu11he   6 68guhhe   7 v122444   8 ehhehhe
    9 ehhf12c   : 004004    ; 0040048   < 0248420   = 00v0v     > 0842480   ? eh12404   @ ehnlngf
    A ehhvhhh   B uhhuhhu   C ehggghe   D uhhhhhu   E vgguggv   F vgguggg   G ehgjhhf   H hhhvhhh
    I e44444e   J 3111hhe   K hiksihh   L ggggggv   M hrllhhh   N hppljjh   O ehhhhhe   P uhhuggg
    Q ehhhlid   R uhhuihh   S ehge1he   T v444444   U hhhhhhe   V hhhhaa4   W hhhllrh   X hha4ahh
    Y hha4444   Z v1248gv   [ e88888e   \ gg84211   ] e22222e   ^ 4ah       _ 0000000v  ` 84
    a 00e1fhf   b gguhhhu   c 00fgggf   d 11fhhhf   e 00ehvgf   f 68u8888   g 00fhhf1e  h gguhhhh
    i 40c444e   j 206222ic  k gghisih   l c444446   m 00qllll   n 00uhhhh   o 00ehhhe   p 00uhhugg
    q 00fhhf11  r 00mpggg   s 00fge1u   t 88u8886   u 00hhhhf   v 00hhaa4   w 00hllla   x 00ha4ah
    y 00hhhf1e  z 00v248v   { 6448446   | 4444444   } c44244c   ~ 008l2
"""


def glyph(rows: str) -> Picture:
    bits = [int(row, 32) for row in rows.ljust(8, "0")]
    return Picture(6, 8).paint(lambda x, y: "W" if bits[y] << x & 16 else ".")


def font() -> Picture:
    words = GLYPHS.split()
    rows = dict(zip(words[::2], words[1::2])) | {" ": ""}
    return grid([glyph(rows[chr(code)]) for code in range(32, 127)], 16)
