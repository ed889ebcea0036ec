// A test bench that writes a spritechip trace of a video chip's bus. Put your own chip in place of
// `frame_timer`, and keep `trace_writer`.
//
//     iverilog -o bench testbench.v && vvp bench && spritechip test bench.trace
`timescale 1ns / 1ns

// Logs every access. `line` is the next line that the chip will draw.
module trace_writer (
    input clock,
    input [31:0] frame,
    input [8:0] line,
    input write,
    input read,
    input port,
    input [7:0] data_in,
    input [7:0] data_out
);
  parameter [7:0] STATUS_MASK = 8'hFF;  // the bits that the chip has so far
  integer file;

  initial begin
    file = $fopen("bench.trace");
    $fdisplay(file, "spritechip trace 1\nchip tms9918");
  end

  always @(posedge clock) begin
    if (write) $fdisplay(file, "%d %d send %h %h", frame, line, port, data_in);
    if (read)
      $fdisplay(file, "%d %d read %h %h/%h", frame, line, port, data_out,
                port ? STATUS_MASK : 8'hFF);
  end
endmodule

// The least of a TMS9918A: the beam, and the frame flag that a status read clears.
module frame_timer (
    input clock,
    input read,
    input port,
    output reg [31:0] frame = 0,
    output reg [8:0] line = 0,
    output [7:0] data_out
);
  parameter FLAG_LINE = 192;  // F is up once the beam has got here
  reg [8:0] dot = 0;
  reg flag = 0;

  assign data_out = {flag, 7'b0};

  always @(posedge clock) begin
    dot <= dot == 341 ? 0 : dot + 1;
    if (read && port) flag <= 0;
    if (dot == 341) begin
      line <= line == 261 ? 0 : line + 1;
      if (line == 261) frame <= frame + 1;
      if (line + 1 == FLAG_LINE) flag <= 1;
    end
  end
endmodule

module testbench;
  parameter FLAG_LINE = 192;
  reg clock = 0, write = 0, read = 0, port = 1;
  reg [7:0] data_in = 0;
  wire [31:0] frame;
  wire [8:0] line;
  wire [7:0] data_out;

  frame_timer #(FLAG_LINE) chip (clock, read, port, frame, line, data_out);
  trace_writer #(8'h80) writer (clock, frame, line, write, read, port, data_in, data_out);

  always #93 clock = !clock;

  task access(input is_write, input [7:0] value);
    begin
      @(negedge clock) {write, read, data_in} = {is_write, !is_write, value};
      @(negedge clock) {write, read} = 0;
    end
  endtask

  // Switches the display on, then reads the status on every line of three frames.
  initial begin
    access(1, 8'hC0);
    access(1, 8'h81);
    while (frame < 3) @(line) access(0, 0);
    $finish;
  end
endmodule
