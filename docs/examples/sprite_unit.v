// One 8 x 8 sprite of a TMS9918A, as logic. test_sprite_unit.py holds it to spritechip's model.
module sprite_unit (
    input [7:0] line,
    input [7:0] dot,
    input [7:0] x,
    input [7:0] y,
    input early_clock,
    input magnify,
    input [63:0] pattern,  // the top row is in the high byte
    output lit
);
  // A sprite starts on the line after its Y, and slides in from the top by wrapping.
  wire [7:0] down = (line - y - 8'd1) >> magnify;
  // Across the line nothing wraps, so this has a bit more.
  wire [8:0] across = ({1'b0, dot} + (early_clock ? 9'd32 : 9'd0) - {1'b0, x}) >> magnify;

  assign lit = down < 8 && across < 8 && pattern[~{down[2:0], across[2:0]}];
endmodule
