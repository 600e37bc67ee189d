package replay

import "github.com/conveyor/conveyor/internal/match"

// A seatText reads or writes one seat's part of each input line in turn.
// It remembers the line before, since a button that was already down is not a press.
type seatText struct {
	words match.Words
	held  match.Buttons
}

func seatsOf(setup match.Setup) []seatText {
	seats := make([]seatText, setup.Seats())
	for seat := range seats {
		seats[seat].words = setup.WordsOf(seat)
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
