package challenge

import (
	"slices"
	"sort"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
)

// A Rival is a game that has been played, to race against. It may be a friend's, or the player's own best.
// It is played once, when it is made, so that a race costs a frame only a look in a list.
type Rival struct {
	// Result is how it ended. A replay that stops before its game does counts as given up there.
	Result match.Result
	// Final is its Progress at the end, and Summary is what a score table would keep.
	Final   match.Progress
	Summary match.Summary
	// BlockPoints has what each block scored, in a game that has blocks.
	BlockPoints []int
	// Helped means that playing it showed hints or undo that would cost a ranking.
	Helped bool

	setup   match.Setup
	byBlock bool
	marks   []match.Mark
	// steps has the start, and each change of Progress.
	steps []step
}

type step struct {
	tick     int
	progress match.Progress
}

// NewRival plays a replay through. It returns a *replay.Error if a recorded hash or result disagrees with the game.
func NewRival(played *replay.Replay, report task.Report) (*Rival, error) {
	r := &Rival{setup: played.Setup.Rematch(), byBlock: played.Setup.Traits().Batches}
	game, result, err := played.PlayReporting(report, r.note)
	if err != nil {
		return nil, err
	}
	if !result.Over() {
		result = game.ResultIfQuit()
	}
	r.Result = result
	r.Summary = game.Summary()
	r.Helped = game.Helped()
	r.marks = match.MarksOf(game, result)
	r.Final = game.Progress()
	// Giving up may cost points.
	r.Final.Score = result.Score
	r.steps = append(r.steps, step{result.Ticks, r.Final})
	return r, nil
}

// note is shown the game at its start and after each tick.
func (r *Rival) note(game match.Game) {
	tick := game.Result().Ticks
	for _, points := range game.JudgedPoints() {
		r.BlockPoints = append(r.BlockPoints, points)
		if r.byBlock {
			// Each block needs a step of its own, even when several are judged on one tick.
			after := r.steps[len(r.steps)-1].progress
			after.Judged++
			after.Score += int64(points)
			r.steps = append(r.steps, step{tick, after})
		}
	}
	now := game.Progress()
	if len(r.steps) == 0 || now != r.steps[len(r.steps)-1].progress {
		r.steps = append(r.steps, step{tick, now})
	}
}

// Setup returns what deals the player the same blocks or pieces, under the same
// revision of the rules. It leaves the handling to the player. Its seed is known, so its game must be unranked.
func (r *Rival) Setup() match.Setup { return r.setup }

// IsSameGame reports whether a game from a Setup can be compared with the rival's.
// Two friends who each play a pack have different seeds, and may keep it under different titles.
func (r *Rival) IsSameGame(setup match.Setup) bool {
	setup = setup.Rematch()
	sameRules := setup.Kind() == r.setup.Kind() && setup.Revision() == r.setup.Revision()
	return sameRules && slices.Equal(setup.Resolved().Bare().Header(), r.setup.Resolved().Bare().Header())
}

// At returns the rival's Progress after so many ticks, as when its replay is watched.
func (r *Rival) At(tick int) match.Progress {
	return r.lastBefore(func(s step) bool { return s.tick > tick })
}

// Beside returns the rival's Progress at the point that the player's game has reached, and whether
// the rival's had ended by then. That is the same tick or, in a game of batches, the same number of blocks judged.
func (r *Rival) Beside(game match.Game) (progress match.Progress, ended bool) {
	if r.byBlock {
		judged := game.Progress().Judged
		return r.lastBefore(func(s step) bool { return s.progress.Judged > judged }), judged >= r.Final.Judged
	}
	tick := game.Result().Ticks
	return r.At(tick), tick >= r.Result.Ticks
}

// lastBefore returns the Progress of the last step that is not later, or else of the first.
func (r *Rival) lastBefore(later func(step) bool) match.Progress {
	first := sort.Search(len(r.steps), func(i int) bool { return later(r.steps[i]) })
	return r.steps[max(first-1, 0)].progress
}
