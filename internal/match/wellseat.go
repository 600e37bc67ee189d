package match

import "github.com/conveyor/conveyor/tetris"

// A wellSeat is a seat of a Contest that plays a well, and has a new one for each round.
type wellSeat struct {
	well *Tetris
	// earlier adds up the rounds before this one.
	earlier WellTotals
	// leftDown is the buttons that have been down since before the round, and so are not meant for it.
	leftDown Buttons
	// leaning is the directions that were held on the last tick, if no round was played on it.
	leaning Buttons
}

const directions = Buttons(tetris.Left | tetris.Right)

// carriedOver is the buttons that may be held into a new round. Any other would spoil its first piece.
const carriedOver = directions | Buttons(tetris.SoftDrop)

// WellTotals is what one seat has done in its wells, over all the rounds of a Contest.
type WellTotals struct {
	Score int64
	// Ticks leaves out the breaks, and Sent is the rows before cancelling.
	Ticks, Lines, Sent int
	Stats              tetris.Stats
}

// begin gives the seat its well for a round. The Config's mode is to be Versus.
func (s *wellSeat) begin(config tetris.Config) error {
	well, err := startWell(config)
	if err != nil {
		return err
	}
	if s.well != nil {
		s.earlier = s.totals()
	}
	s.well = well
	return nil
}

// rest is a tick on which no round is played.
func (s *wellSeat) rest(in Input) {
	s.well.Events = nil
	s.leftDown = (in.Held | in.Pressed) &^ carriedOver
	s.leaning = in.Held & directions
}

// play is a tick of the round. It returns the rows that go to the other seat.
func (s *wellSeat) play(in Input) (rows int) {
	s.leftDown &= in.Held &^ in.Pressed
	meant := Input{Held: in.Held &^ s.leftDown, Pressed: in.Pressed, Once: in.Once & tetrisCharged}
	if s.leaning&in.Held != 0 {
		// A break charges a direction, as a countdown does.
		meant.Once |= tetrisCharged
	}
	s.leaning = 0
	s.well.Step([]Input{meant})
	for _, event := range s.well.Events {
		if event.Kind == tetris.Attacked {
			rows += event.Steps
		}
	}
	return rows
}

func (s *wellSeat) lost() bool { return s.well.Engine.Reason() != "" }

func (s wellSeat) clone() wellSeat {
	s.well = s.well.clone()
	return s
}

func (s *wellSeat) score() int64 { return s.earlier.Score + s.well.Engine.Score() }

func (s *wellSeat) totals() WellTotals {
	g := s.well.Engine
	return WellTotals{
		Score: s.score(),
		Ticks: s.earlier.Ticks + int(g.Ticks()),
		Lines: s.earlier.Lines + g.Lines(),
		Sent:  s.earlier.Sent + g.Sent(),
		Stats: sumOfStats(s.earlier.Stats, g.Stats()),
	}
}

func sumOfStats(sum, more tetris.Stats) tetris.Stats {
	sum.Pieces += more.Pieces
	sum.Efficient += more.Efficient
	sum.Keys += more.Keys
	sum.EmptyWells += more.EmptyWells
	sum.LongestCombo = max(sum.LongestCombo, more.LongestCombo)
	for kind, count := range more.Dealt {
		sum.Dealt[kind] += count
	}
	for spin, byLines := range more.Clears {
		for lines, count := range byLines {
			sum.Clears[spin][lines] += count
		}
	}
	return sum
}

// addTo folds the well and its meter into a state hash.
func (s *wellSeat) addTo(d *digest) {
	ready, waiting := s.well.Engine.Incoming()
	d.addHash(s.well.Hash())
	d.add(ready, waiting)
}
