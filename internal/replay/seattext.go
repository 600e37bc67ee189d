package replay

import "github.com/conveyor/conveyor/internal/match"

// A seatText reads or writes one seat's part of each input line in turn.
// It remembers the line before, since a button that was already down is not a press.
type seatText struct {
	words match.Words
	held  match.Buttons
}

// seatsBefore returns the seats, ready for a line of the script or for the one after its last.
func (r *Replay) seatsBefore(line int) []seatText {
	seats := make([]seatText, r.Setup.Seats())
	for seat := range seats {
		seats[seat].words = r.Setup.WordsOf(seat)
		if line > 0 {
			seats[seat].held = r.script.line(line - 1)[seat].Held
		}
	}
	return seats
}

func (s *seatText) read(part match.Line) (match.Input, error) {
	in, err := s.words.Read(part)
	in = in.After(s.held)
	s.held = in.Held
	return in, err
}

func (s *seatText) write(text []byte, in match.Input) []byte {
	text = s.words.Append(text, in, s.held)
	s.held = in.Held
	return text
}
