# Records what an MSX1 program sends to the TMS9918A and reads back, as a spritechip trace.
#
#     openmsx -machine C-BIOS_MSX1_JP game.rom -script openmsx.tcl
#
# The trace goes to $SPRITECHIP_TRACE, or to the first free openmsx-N.trace in the working folder.
# In openMSX's console, "spritechip_record FILE" starts another and "spritechip_stop" ends it.
# docs/cartridges.md lists the other environment variables.
namespace eval spritechip {

variable file ""
variable watchpoints {}  ;# the command that removes each
variable text ""  ;# whole lines that are not yet written
variable open_line ""  ;# what the bytes of the last line have in common, if more may join them

proc environment {name} {
    expr {[info exists ::env(SPRITECHIP_$name)] ? $::env(SPRITECHIP_$name) : ""}
}

proc say {words} {
    puts stderr "spritechip: $words"
    message "spritechip: $words"
}

proc end_open_line {} {
    variable text
    variable open_line

    if {$open_line ne ""} {
        append text " @[lindex $open_line end]\n"
        set open_line ""
    }
}

proc add {line} {
    variable text

    end_open_line
    append text "$line\n"
}

# Writes whole lines only, so the file can be followed as it grows. In a .gz file each piece is a
# gzip member of its own, so the file is valid whenever openMSX is killed.
proc write_text {} {
    variable file
    variable text
    variable is_compressed

    end_open_line
    if {$text eq ""} return
    set lines $text
    set text ""
    puts -nonewline $file [expr {$is_compressed ? [zlib gzip $lines] : $lines}]
    flush $file
}

# openMSX counts 1368 ticks to a line, which is four to a pixel clock.
proc learn_timing {} {
    variable is_pal [expr {[debug read {VDP regs} 9] & 2}]
    variable frame_ticks [expr {($is_pal ? 313 : 262) * 1368}]
    variable top_ticks [expr {($is_pal ? 69 : 42) * 1368}]
}

proc seconds {ticks} {
    expr {$ticks / 21477270.0}
}

# The ticks since the first line of openMSX's first picture.
proc beam {} {
    variable frame_ticks
    variable top_ticks

    expr {[machine_info VDP_frame_count] * $frame_ticks + [machine_info VDP_cycle_in_frame] - $top_ticks}
}

# The same time in our clocks. The clock in progress counts as finished, because openMSX has found a
# line's sprites within its first. A PAL chip has 51 more lines, all in the blanking, so its
# blanking is squeezed into ours.
proc clocks {ticks} {
    variable frame_ticks

    set clock [expr {$ticks % $frame_ticks / 4}]
    set squeezed [expr {$clock - 194 * 342}]
    if {$squeezed > 0} {
        set clock [expr {194 * 342 + $squeezed * (262 - 194) / ($frame_ticks / 1368 - 194)}]
    }
    expr {$ticks / $frame_ticks * 262 * 342 + $clock + 1}
}

proc hex_block {debuggable size} {
    binary scan [debug read_block $debuggable 0 $size] H* digits
    regsub -all .. [string toupper $digits] { &}
}

proc vram_pointer {} {
    expr {[debug read {VRAM pointer} 1] << 8 | [debug read {VRAM pointer} 0]}
}

# Starts a chip that holds what openMSX's does now. Its status is unknown until it has been read
# after a whole frame.
proc power_on {} {
    variable frame_ticks
    variable chips
    variable first [expr {[beam] < 0 ? 0 : [beam] / $frame_ticks * $frame_ticks}]
    variable ticks 0
    variable now 0
    variable status_read_at 0
    variable known_number -1
    variable recorded_buttons ""
    variable last_time [machine_info time]

    incr chips
    set pointer [vram_pointer]
    add "chip tms9918"
    add "0 0 write 200000[hex_block VRAM 0x4000]"
    add "0 0 write 204000[hex_block {VDP regs} 8]"
    add [format "0 0 send 1 %02X %02X" [expr {$pointer & 0xFF}] [expr {$pointer >> 8 & 0x3F | 0x40}]]
}

# Sets `ticks` and `now`, which is in clocks, to the time since the trace's chip was started. A
# reset or a rewind makes time jump, and so starts a new chip.
proc advance {} {
    variable first
    variable ticks
    variable frame_ticks
    variable now
    variable last_time

    set time [machine_info time]
    set beam [beam]
    if {$time < $last_time || $beam - $first < $ticks - $frame_ticks} {
        power_on
    }
    set last_time $time
    if {$beam - $first > $ticks} {
        set ticks [expr {$beam - $first}]
        set now [clocks $ticks]
    }
}

proc place {} {
    variable now

    return "[expr {$now / (262 * 342)}] [expr {$now / 342 % 262}]:[expr {$now % 342}]"
}

# During an access, PC is at the opcode. That follows a prefix, except in IN A,(n) and OUT (n),A.
proc instruction_address {} {
    binary scan [debug read_block {CPU regs} 20 2] Su pc
    set opcode [debug read memory $pc]
    format %04X [expr {$opcode == 0xD3 || $opcode == 0xDB ? $pc : ($pc - 1) & 0xFFFF}]
}

# Bytes share a line of the trace if one instruction sent them to one port, and the model takes them
# before one line: their own at clock 0, or else the next.
proc on_write {port} {
    variable now
    variable text
    variable open_line

    advance
    set key [list [expr {($now + 341) / 342}] $port [instruction_address]]
    if {$key ne $open_line} {
        end_open_line
        append text "[place] send $port"
        set open_line $key
    }
    append text [format " %02X" $::wp_last_value]
}

# Whether the beam has passed a tick of the frame since the status was last read.
proc has_passed {tick} {
    variable ticks
    variable frame_ticks
    variable status_read_at

    expr {($ticks - $tick) / $frame_ticks > ($status_read_at - $tick) / $frame_ticks}
}

# The X of each sprite on a line, from left to right.
proc sprites_on_line {line side} {
    set xs {}
    binary scan [debug read_block VRAM [expr {([debug read {VDP regs} 5] & 0x7F) << 7}] 128] cu* table
    foreach {y x pattern tag} $table {
        if {$y == 0xD0} break
        if {(($line - 1 - $y) & 0xFF) < $side} {
            lappend xs [expr {$tag & 0x80 ? $x - 32 : $x}]
        }
    }
    lsort -integer $xs
}

# openMSX looks for sprites on the line below the picture too. These are the bits that it may change.
proc bits_from_line_192 {status} {
    set r1 [debug read {VDP regs} 1]
    set side [expr {($r1 & 2 ? 16 : 8) << ($r1 & 1)}]
    set xs [sprites_on_line 192 $side]
    set bits [expr {[llength $xs] > 4 || [llength [sprites_on_line 191 $side]] > 4 ? 0x5F : 0}]

    foreach left [lrange $xs 0 end-1] right [lrange $xs 1 end] {
        if {$right - $left < $side} {
            return [expr {$bits | $status & 0x20}]
        }
    }
    return $bits
}

# The model has F once line 191 has begun, and openMSX raises it early in line 192. A read between
# those times clears only the model's, and no fifth sprite is reported while F is up.
proc status_mask {status} {
    variable ticks
    variable frame_ticks
    variable status_read_at
    variable known_number  ;# the model's sprite number at the last read, or -1

    set model_tick [expr {191 * 1368}]
    set openmsx_tick [expr {192 * 1368 + 202}]
    set read_tick [expr {$status_read_at % $frame_ticks}]
    set mask [expr {$status_read_at < $frame_ticks ? 0 : 0xFF}]

    if {[has_passed $model_tick] != [has_passed $openmsx_tick]} {
        set mask [expr {$mask & 0x7F}]
    }
    if {$read_tick >= $model_tick && $read_tick < $openmsx_tick && [has_passed 0]} {
        set mask [expr {$mask & 0xA0}]
    }
    if {[has_passed [expr {192 * 1368}]]} {
        set mask [expr {$mask & ~[bits_from_line_192 $status]}]
    }
    # The model's number stays as it is from its last line to its next picture.
    if {$read_tick >= $model_tick && ![has_passed 0] && ($status & 0x1F) != $known_number} {
        set mask [expr {$mask & 0xE0}]
    }
    set known_number [expr {$mask & 0x1F ? $status & 0x1F : -1}]
    set status_read_at $ticks
    return $mask
}

# It is called just before the read. A data read gives the byte behind the pointer.
proc on_read {port} {
    advance
    if {$port} {
        set status [debug read {VDP status regs} 0]
        set mask [status_mask $status]
        set value [format %02X/%02X [expr {$status & $mask}] $mask]
    } else {
        set value [format %02X [debug read VRAM [expr {([vram_pointer] - 1) & 0x3FFF}]]]
    }
    add "[place] read $port $value @[instruction_address]"
}

# "debug watchpoint" replaces two deprecated commands, but openMSX 18 has only those.
proc watch {type address command} {
    variable watchpoints

    set command [namespace code $command]
    if {[catch {debug watchpoint create -type $type -address $address -command $command} id]} {
        lappend watchpoints [list debug remove_watchpoint [debug set_watchpoint $type $address {} $command]]
    } else {
        lappend watchpoints [list debug watchpoint remove $id]
    }
}

proc stop_watching {} {
    variable watchpoints
    variable frame_timer

    catch {after cancel $frame_timer}
    # A watchpoint may have gone with its machine.
    foreach removal $watchpoints {
        catch $removal
    }
    set watchpoints {}
}

# Each button's bit in row 8 of the keyboard, which has the cursor keys and Space, and in joystick 1.
variable buttons {left 0x10 0x04  right 0x80 0x08  up 0x20 0x01  down 0x40 0x02  a 0x01 0x10  b 0 0x20}

proc record_input {} {
    variable buttons
    variable recorded_buttons

    set keys [debug read keymatrix 8]
    set joystick [debug read joystickports 0]
    set held ""
    foreach {name key pin} $buttons {
        if {(~$keys & $key) || (~$joystick & $pin)} {
            append held " $name"
        }
    }
    if {$held ne $recorded_buttons} {
        add "[place] input -1,-1$held"
    }
    set recorded_buttons $held
}

# What is pressed now is recorded in the next frame, so it is that frame's input.
proc feed_input {frame} {
    variable buttons
    variable changes

    while {[llength $changes] && [lindex $changes 0 0] <= $frame + 1} {
        set changes [lassign $changes change]
        foreach {name key pin} $buttons {
            [expr {$name in $change ? "keymatrixdown" : "keymatrixup"}] 8 $key
        }
    }
}

proc on_frame {} {
    variable now
    variable frame_ticks
    variable last_frame
    variable frame_timer [after time [seconds $frame_ticks] [namespace code on_frame]]

    advance
    set frame [expr {$now / (262 * 342)}]
    if {$last_frame ne "" && $frame + 1 >= $last_frame} {
        finish_at "[expr {$frame + 1}] 0"
        exit
        return
    }
    record_input
    feed_input $frame
    if {[catch write_text problem]} {
        close_trace
        say "the recording ends here: $problem"
    }
}

variable last_frame [environment FRAMES]
variable changes {}  ;# those that are still to be fed, each as "FRAME BUTTON..."

proc read_input {path} {
    set input [open $path]
    variable changes [regexp -all -inline {[^\n]+} [read $input]]
    close $input
}

proc require_msx1 {} {
    if {[debug size {physical VRAM}] > 0x4000} {
        error "spritechip records the TMS9918A; start an MSX1, such as -machine C-BIOS_MSX1_JP"
    }
}

# Asks once for each thing that the watchpoints will, since an error there would only lose accesses.
proc require_known_version {} {
    if {[catch {
        learn_timing
        beam
        instruction_address
        vram_pointer
        debug read {VDP status regs} 0
    } problem]} {
        error "spritechip: the recorder cannot follow [openmsx_info version] ($problem);\
               it is known to work with 18.0 and 20.0"
    }
}

proc follow_machine {} {
    variable followed [machine]

    learn_timing
    power_on
    foreach {address port} {0x98 0 0x99 1} {
        watch write_io $address "on_write $port"
        watch read_io $address "on_read $port"
    }
    on_frame
}

# openMSX loads a state into a new machine, which has no watchpoints. It tells of that switch twice.
proc on_machine_switch {} {
    variable followed
    variable switch_handler [after machine_switch [namespace code on_machine_switch]]

    if {[machine] eq $followed} return
    stop_watching
    if {[catch {require_msx1; follow_machine} problem]} {
        catch write_text
        close_trace
        say "the recording ends here: $problem"
    } else {
        say "a state or machine was loaded; the recording goes on with a new chip"
    }
}

proc close_trace {} {
    variable file
    variable switch_handler

    stop_watching
    after cancel $switch_handler
    catch {close $file}
    set file ""
}

# openMSX's replay has only the past that led to the present, so it fits only a trace of one chip.
proc keep_replay {} {
    variable chips

    if {[environment REPLAY] ne "" && $chips == 1 && [catch {reverse savereplay [environment REPLAY]} problem]} {
        say "warning: no replay is kept: $problem"
    }
}

proc finish_at {place} {
    add "$place end"
    if {[catch write_text problem]} {
        say "the end of the recording is lost: $problem"
    }
    close_trace
    keep_replay
}

proc spritechip_stop {} {
    variable file

    if {$file ne ""} {
        advance
        finish_at [place]
    }
}

proc spritechip_record {path} {
    require_msx1
    require_known_version
    spritechip_stop
    variable file [open $path wb]
    variable is_compressed [string match -nocase *.gz $path]
    variable text "spritechip trace 2\n[encoding convertto [environment NOTES]]"
    variable chips 0
    variable switch_handler [after machine_switch [namespace code on_machine_switch]]

    follow_machine
    return "Recording to $path"
}

proc free_name {} {
    for {set number 1} {[file exists openmsx-$number.trace]} {incr number} {}
    return openmsx-$number.trace
}

# Jumps to two frames before the end of `frame`, and plays those so that there is a picture.
proc reopen {frame} {
    variable frame_ticks

    reverse loadreplay -viewonly [environment REPLAY]
    learn_timing
    set time [expr {[machine_info time] + [seconds [expr {($frame + 1) * $frame_ticks - [beam]}]]}]
    reverse goto [expr {$frame < 2 ? 0 : $time - 2 * [seconds $frame_ticks]}]
    after time [expr {$time - [machine_info time]}] [namespace code [list stop_at $frame]]
}

proc stop_at {frame} {
    debug break
    say "stopped at the end of frame $frame; F10 opens openMSX's console, where \"debug cont\" goes on"
}

proc start {} {
    if {[environment REOPEN] ne ""} {
        # A replay deletes this machine. "after time" would use it again on return, and may crash.
        after realtime 0 [namespace code {run_or_explain {reopen [expr {[environment REOPEN] - 1}]}}]
        return
    }
    if {[environment INPUT] ne ""} {
        read_input [environment INPUT]
    }
    if {[environment REPLAY] ne ""} {
        reverse start
    }
    puts stderr [spritechip_record [expr {[environment TRACE] ne "" ? [environment TRACE] : [free_name]}]]
}

# If spritechip started openMSX, it is waiting for a recording or a frame that will not come.
proc run_or_explain {script} {
    if {[catch $script problem]} {
        puts stderr $problem
        if {[environment REPLAY] ne ""} {
            exit 1
        }
    }
}

namespace export spritechip_record spritechip_stop

}

namespace import -force spritechip::spritechip_*
after quit spritechip_stop
# A script that is named on the command line runs before there is a machine.
after time 0 {spritechip::run_or_explain start}
