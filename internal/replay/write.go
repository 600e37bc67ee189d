package replay

import (
	"fmt"
	"strconv"
	"time"

	"github.com/conveyor/conveyor/internal/match"
)

// Format returns the replay as text that Parse reads back.
func (r *Replay) Format() []byte {
	text := fmt.Appendf(nil, "%s %d\n", Magic, format)
	for _, line := range r.headerLines() {
		text = fmt.Appendln(text, line)
	}
	text = fmt.Appendln(text, "input:")
	return r.appendInput(text, 0, 0, r.checkpoints)
}

func (r *Replay) headerLines() (lines []string) {
	add := func(key, value string) {
		if value != "" {
			lines = append(lines, key+": "+value)
		}
	}
	add("game", string(r.Setup.Kind()))
	add("revision", strconv.Itoa(r.Setup.Revision()))
	add("id", r.ID)
	add("origin", r.origin)
	if !r.Date.IsZero() {
		add("date", r.Date.Format(time.RFC3339))
	}
	if r.Unranked {
		add("unranked", "yes")
	}
	if r.TakenOver > 0 {
		add("taken-over", strconv.Itoa(r.TakenOver))
	}
	if r.Result != nil {
		add("result", r.Result.String())
	}
	return append(lines, r.Setup.Header()...)
}

// appendInput writes the lines from one on, which starts after some ticks, with the checkpoints that lie ahead.
func (r *Replay) appendInput(text []byte, first int, ticks int32, ahead []checkpoint) []byte {
	appendHashes := func() {
		for len(ahead) > 0 && ahead[0].tick == ticks {
			text = fmt.Appendf(text, "%s %08x\n", HashWord, ahead[0].hash)
			ahead = ahead[1:]
		}
	}

	seats := r.seatsBefore(first)
	appendHashes()
	for i := first; i < len(r.script.ticks); i++ {
		length := r.script.ticks[i]
		text = strconv.AppendInt(text, int64(length), 10)
		for seat, in := range r.script.line(i) {
			if seat > 0 {
				text = append(text, " "+match.SeatSeparator...)
			}
			text = seats[seat].write(text, in)
		}
		text = append(text, '\n')
		ticks += length
		appendHashes()
	}
	return text
}
