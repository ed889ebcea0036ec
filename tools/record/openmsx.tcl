# Records what an MSX1 program sends to the TMS9918A and reads back, as a spritechip trace.
#
#     openmsx -machine C-BIOS_MSX1_JP game.rom -script openmsx.tcl
#
# The trace goes to $SPRITECHIP_TRACE, or to the first free openmsx-N.trace in the working folder.
# In openMSX's console, "spritechip_record FILE" starts another and "spritechip_stop" ends it.
namespace eval spritechip {

variable file ""
variable watchpoints {}

# The beam's place as a count of our lines. An access during a line takes effect on the next.
# A PAL chip has 51 more lines, all in the blanking, so its blanking is squeezed into ours.
proc beam {} {
    variable is_pal
    set lines [expr {$is_pal ? 313 : 262}]
    set count [expr {[machine_info VDP_frame_count] * $lines + [machine_info VDP_line_in_frame] -
                     ($is_pal ? 69 : 42) + 1}]
    set line [expr {$count % $lines}]
    if {$line > 194} {
        set line [expr {194 + ($line - 194) * (262 - 194) / ($lines - 194)}]
    }
    expr {$count / $lines * 262 + $line}
}

proc hex_block {debuggable size} {
    binary scan [debug read_block $debuggable 0 $size] H* digits
    regsub -all .. [string toupper $digits] { &}
}

# Starts a chip that holds what openMSX's does now. Its status is unknown until it has been read
# after a whole frame.
proc power_on {} {
    variable file
    variable first [expr {[beam] < 0 ? 0 : [beam] / 262 * 262}]
    variable now 0
    variable open_event ""
    variable status_known_from -1
    variable frame_flag_read -1
    variable last_time [machine_info time]

    set pointer [expr {[debug read {VRAM pointer} 1] << 8 | [debug read {VRAM pointer} 0]}]
    puts $file "\nchip tms9918"
    puts $file "0 0 write 200000[hex_block VRAM 0x4000]"
    puts $file "0 0 write 204000[hex_block {VDP regs} 8]"
    puts -nonewline $file [format "0 0 send 1 %02X %02X" [expr {$pointer & 0xFF}] \
                               [expr {$pointer >> 8 & 0x3F | 0x40}]]
}

# A reset, a loaded state or a rewind makes time jump, and so starts a new chip.
proc advance {} {
    variable first
    variable now
    variable last_time

    if {[machine_info time] < $last_time || [beam] < $first + $now - 262} {
        power_on
    }
    set last_time [machine_info time]
    if {[beam] - $first > $now} {
        set now [expr {[beam] - $first}]
    }
    list [expr {$now / 262}] [expr {$now % 262}]
}

# Bytes that go to one port on one line share a line of the trace.
proc on_write {port} {
    variable file
    variable open_event

    set event "[advance] send $port"
    if {$event ne $open_event} {
        puts -nonewline $file "\n$event"
        set open_event $event
    }
    puts -nonewline $file [format " %02X" $::wp_last_value]
}

# openMSX raises F part of the way through a line, so it is not checked next to that line.
proc status_mask {} {
    variable now
    variable status_known_from
    variable frame_flag_read

    if {$status_known_from < 0 || $now < $status_known_from} {
        if {$status_known_from < 0 && $now >= 262} {
            set status_known_from [expr {$now + 1}]
        }
        return /00
    }
    set line [expr {$now % 262}]
    set is_unsure [expr {$line in {191 192} || ($line == 193 && $frame_flag_read == $now - 1)}]
    if {$line == 192} {
        set frame_flag_read $now
    }
    expr {$is_unsure ? "/7F" : ""}
}

# It is called just before the read. A data read gives the byte behind the pointer.
proc on_read {port} {
    variable file
    variable open_event ""

    set place [advance]
    if {$port} {
        set value [format %02X [debug read {VDP status regs} 0]][status_mask]
    } else {
        set pointer [expr {[debug read {VRAM pointer} 1] << 8 | [debug read {VRAM pointer} 0]}]
        set value [format %02X [debug read VRAM [expr {($pointer - 1) & 0x3FFF}]]]
    }
    puts -nonewline $file "\n$place read $port $value"
}

proc spritechip_stop {} {
    variable file
    variable watchpoints

    foreach watchpoint $watchpoints {
        catch {debug remove_watchpoint $watchpoint}
    }
    set watchpoints {}
    if {$file ne ""} {
        puts $file "\n[advance] end"
        close $file
        set file ""
    }
}

proc spritechip_record {path} {
    variable file
    variable watchpoints

    if {[debug size {physical VRAM}] > 0x4000} {
        error "spritechip records the TMS9918A; start an MSX1, such as -machine C-BIOS_MSX1_JP"
    }
    spritechip_stop
    variable is_pal [expr {[debug read {VDP regs} 9] & 2}]
    set file [open $path w]
    if {[string match -nocase *.gz $path]} {
        zlib push gzip $file
    }
    puts -nonewline $file "spritechip trace 1"
    power_on
    foreach {address port} {0x98 0 0x99 1} {
        lappend watchpoints \
            [debug set_watchpoint write_io $address {} [namespace code "on_write $port"]] \
            [debug set_watchpoint read_io $address {} [namespace code "on_read $port"]]
    }
    return "Recording to $path"
}

proc default_path {} {
    if {[info exists ::env(SPRITECHIP_TRACE)]} {
        return $::env(SPRITECHIP_TRACE)
    }
    for {set number 1} {[file exists openmsx-$number.trace]} {incr number} {}
    return openmsx-$number.trace
}

namespace export spritechip_record spritechip_stop

}

namespace import -force spritechip::spritechip_*
after quit spritechip_stop
# A script that is named on the command line runs before there is a machine.
after time 0 {
    catch {spritechip_record [spritechip::default_path]} outcome
    puts stderr $outcome
}
