package tetris

import (
	"slices"

	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris/internal/turning"
)

// Route returns the Input for each tick from now until the piece locks as a move says, with its spin. It starts
// with Hold if the move is for another kind, and leaves pace ticks from each press to the next. The route is found
// by playing a copy of the game, so it is exact under any handling and gravity, if it is played at once and whole.
// It reports false if no piece is in play or no way is found, as when the piece falls too fast to get there.
func (g *Game) Route(m Move, pace Ticks) ([]Input, bool) {
	if m.kind == None || g.piece.kind == None {
		return nil, false
	}
	s := routeSearch{start: *g.Clone(), goal: m.Piece(), spin: m.spin, pace: min(max(pace, 1), longestGesture)}
	var inputs []Input
	if g.piece.kind != m.kind {
		s.game = s.start
		ticks, _ := s.perform(gesture{tap: Hold})
		inputs = gesture{tap: Hold}.appendInputs(inputs, ticks)
		s.start = *s.game.Clone()
	}
	if s.start.piece.kind != m.kind || s.start.stats.Pieces != g.stats.Pieces {
		return nil, false
	}
	for _, gestures := range [...][]gesture{plainGestures, everyGesture} {
		if rest, found := s.run(gestures); found {
			return append(inputs, rest...), true
		}
	}
	return nil, false
}

// A gesture is one thing that a player does: a tap, or else letting the piece fall.
type gesture struct {
	tap Buttons
	// held is down during a fall, which lasts until the piece has gone down that many rows or has landed.
	held Buttons
	rows int
}

var (
	// plainGestures reach nearly every move, and make a short search.
	plainGestures = []gesture{
		{tap: TurnRight}, {tap: TurnLeft}, {tap: Left}, {tap: Right}, {held: SoftDrop, rows: MaxRows},
	}
	// everyGesture can also stop in mid-air. Where a soft drop is too quick for that, gravity may do it.
	everyGesture = append(slices.Clone(plainGestures), gesture{held: SoftDrop, rows: 1}, gesture{rows: 1})
)

// longestGesture is time enough for the slowest soft drop to cross the well.
const longestGesture Ticks = 1200

// inputOn returns the input for a tick of the gesture, counted from 0.
func (ge gesture) inputOn(tick Ticks) Input {
	if tick == 0 {
		return Input{Held: ge.held, Pressed: ge.tap | ge.held}
	}
	return Input{Held: ge.held}
}

func (ge gesture) appendInputs(inputs []Input, ticks Ticks) []Input {
	for tick := range ticks {
		inputs = append(inputs, ge.inputOn(tick))
	}
	return inputs
}

// A routeSearch is a breadth-first search by gestures.
type routeSearch struct {
	goal Piece
	spin Spin
	pace Ticks
	// start is the game with the right piece in play, and game is the copy on which gestures are tried.
	start, game Game
	steps       []routeStep
}

// A routeStep is a gesture that follows an earlier step, with the part of the game that it may have changed.
type routeStep struct {
	earlier int
	gesture gesture
	ticks   Ticks

	piece    falling
	controls controls
	now      Ticks
	level    int
}

// A routeStop tells steps apart. Only the first to arrive at each is followed.
type routeStop struct {
	at   turning.Position
	spin Spin
}

func (s *routeSearch) run(gestures []gesture) ([]Input, bool) {
	s.game = s.start
	s.steps = s.steps[:0]
	seen := map[routeStop]bool{s.stop(): true}
	inputs, found := s.addStep(routeStep{})
	for i := 0; i < len(s.steps) && !found; i++ {
		for _, next := range gestures {
			if s.isPointless(&s.steps[i], next, seen) {
				continue
			}
			s.returnTo(i)
			ticks, inPlay := s.perform(next)
			if !inPlay || seen[s.stop()] {
				continue
			}
			seen[s.stop()] = true
			inputs, found = s.addStep(routeStep{earlier: i, gesture: next, ticks: ticks})
			if found {
				break
			}
		}
	}
	return inputs, found
}

// isPointless reports whether a gesture can be seen to lead nowhere new, without playing its many ticks.
func (s *routeSearch) isPointless(after *routeStep, next gesture, seen map[routeStop]bool) bool {
	at := after.piece.at
	if next.tap != 0 {
		// While the piece is clear of the stack, a tap after a fall could as well have come before it.
		return after.gesture.rows > 0 && at.Top-forms.Size >= s.start.Height()
	}
	landing := s.start.shape().Dropped(&s.start.stack, at)
	at.Top = max(at.Top-next.rows, landing.Top)
	return seen[routeStop{at, NoSpin}]
}

func (s *routeSearch) stop() routeStop { return routeStop{s.game.piece.at, s.game.spin()} }

// addStep keeps the step that the copy has just taken. If a drop from there makes the move, it returns the route.
func (s *routeSearch) addStep(step routeStep) (inputs []Input, found bool) {
	step.piece = s.game.piece
	step.controls = s.game.controls
	step.now = s.game.now
	step.level = s.game.level
	s.steps = append(s.steps, step)
	ending, found := s.lockAtGoal()
	if !found {
		return nil, false
	}
	return append(s.inputsTo(len(s.steps)-1), ending...), true
}

// returnTo puts the copy back as it was after a step.
func (s *routeSearch) returnTo(i int) {
	step := &s.steps[i]
	s.game.state = s.start.state
	s.game.piece = step.piece
	s.game.controls = step.controls
	s.game.now = step.now
	s.game.level = step.level
}

func (s *routeSearch) inputsTo(i int) []Input {
	if i == 0 {
		return nil
	}
	step := &s.steps[i]
	return step.gesture.appendInputs(s.inputsTo(step.earlier), step.ticks)
}

// inPlay reports whether the piece has yet to lock.
func (s *routeSearch) inPlay() bool {
	return s.game.reason == "" && s.game.stats.Pieces == s.start.stats.Pieces
}

// perform plays a gesture, and returns how long it took and whether the piece is still in play.
func (s *routeSearch) perform(ge gesture) (ticks Ticks, inPlay bool) {
	g := &s.game
	lastTop := g.piece.at.Top - ge.rows
	underWay := func() bool {
		if ge.tap != 0 {
			return ticks < s.pace
		}
		falls := ge.held != 0 || g.rules.falls
		return falls && g.piece.at.Top > lastTop && !g.atRest() && ticks < longestGesture
	}
	for s.inPlay() && underWay() {
		g.Step(ge.inputOn(ticks))
		ticks++
	}
	return ticks, s.inPlay()
}

// lockAtGoal drops the piece if it is over the goal, and returns the inputs if it locks there with the right spin.
func (s *routeSearch) lockAtGoal() (inputs []Input, ok bool) {
	g := &s.game
	landing := g.rules.pieceAt(g.piece.kind, g.shape().Dropped(&g.stack, g.piece.at))
	if landing.Cells != s.goal.Cells {
		return nil, false
	}
	for range longestGesture {
		var in Input
		switch {
		case !g.rules.hardDrop:
			in.Held = SoftDrop
		case g.dropGuard == 0:
			in.Pressed = HardDrop
		}
		inputs = append(inputs, in)
		for _, event := range g.Step(in) {
			if event.Kind == Locked {
				return inputs, event.Piece.Cells == s.goal.Cells && event.Clear.Spin == s.spin
			}
		}
	}
	return nil, false
}
