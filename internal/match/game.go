// Package match puts every kind of game behind one interface. A [Setup] is all that decides a game before its
// first tick, and starting one gives a [Game], which from then on advances only by its seats' inputs.
//
// Each kind has files of its own, named after it, and a line in kinds. The rest of the package knows none of them.
package match

import "fmt"

// Second is the number of ticks in a second, in every game.
const Second = 60

// A Kind names a kind of game, as replays and saved data spell it.
type Kind string

// kinds has the Setup of each kind in which everything is left to the rules.
var kinds = []Setup{{tetrisChoices{}}, {conveyorChoices{}}, {duelChoices{}}}

// Kinds lists the kinds of game.
func Kinds() (all []Kind) {
	for _, setup := range kinds {
		all = append(all, setup.Kind())
	}
	return all
}

// Usual returns the Setup of a kind in which everything is left to the rules. It reports false for an unknown kind.
func Usual(kind Kind) (Setup, bool) {
	for _, setup := range kinds {
		if setup.Kind() == kind {
			return setup, true
		}
	}
	return Setup{}, false
}

// A Game is one game in play, of any kind.
type Game interface {
	// Setup returns what the game started from.
	Setup() Setup
	// Traits returns those of the Setup, without working them out again.
	Traits() Traits
	// Seats returns how many players the game has.
	Seats() int
	// Step plays one tick, with one input for each seat. It does nothing once the game is over.
	Step(inputs []Input)
	// Allowed returns an input without whatever the game's mode does not have.
	Allowed(Input) Input
	// Clone returns a copy that can be played on without changing this game.
	Clone() Game
	// Result returns where the game stands.
	Result() Result
	// ResultIfQuit returns where the game would stand if its player ended it now.
	ResultIfQuit() Result
	// Hash covers only what a player can see, so that an engine's insides can
	// change without spoiling stored replays. What it covers must never change.
	Hash() uint32
	// Helped reports whether the player has had help that costs a ranking. Asking in vain costs nothing.
	Helped() bool
	// Summary returns what a score table keeps beside the score.
	Summary() Summary
	// Progress returns how far the game has come. It is cheap enough to ask on every tick.
	Progress() Progress
	// JudgedPoints returns what each block scored that was judged on the last tick. Several may be at once.
	JudgedPoints() []int
	// Slips returns what ranks before the time between two games that solved the same puzzles, the weightiest first.
	Slips() []Mark
	// Counts returns what the game adds to the player's lifetime statistics.
	Counts() []Count
	// Pace returns the pieces or blocks that were done by the end of each second that has begun.
	Pace() []int32
	// NewReporter returns a Reporter that follows the game from its first tick.
	NewReporter() Reporter
}

// Traits are what the screens and the saved data need to know of a game, whatever its kind.
type Traits struct {
	// Race means that the game is ranked by its time, and only if it reaches its goal.
	Race        bool
	Undo, Hints bool
	// Batches means that the game is ranked by the batches that it passes, before its score.
	Batches bool
	// ByPar means that the game is ranked by its blocks on par, since it has no end and any patience earns points.
	ByPar bool
	// Untimed means that waiting costs the player nothing.
	Untimed bool
	// Puzzles means that the game earns stars, and has no score table.
	Puzzles bool
	// Staged means that the game starts from a given position, which keeps it off the score tables.
	Staged bool
	// Dated means that the seed is a date, and the same for everyone.
	Dated bool
	// Console means that the game has a theme setting of its own.
	Console bool
	// QuickRestart means that players start the game again so often that one press does it.
	QuickRestart bool
	// ForTwo means that the game has two seats. Opposed means that it is a Contest, which has no score table.
	ForTwo, Opposed bool
}

// A Result is where a game stands.
type Result struct {
	Ticks int
	Score int64
	// Reason is empty for a game that can go on.
	Reason string
	// Wins has the rounds that each seat has won, in a Contest.
	Wins [MostSeats]int
}

// The reasons for an end that every kind of game shares.
const (
	GoalReached = "goal"
	TimeUp      = "time"
	// Quit is the reason of a game that its player ended.
	Quit = "quit"
)

// Over reports whether the game has ended.
func (r Result) Over() bool { return r.Reason != "" }

// quitAt returns the result of a player's ending the game at a cost in points. An ended game stays as it is.
func (r Result) quitAt(cost int) Result {
	if r.Over() {
		return r
	}
	r.Score -= int64(cost)
	r.Reason = Quit
	return r
}

// String gives the result as a replay's header has it.
func (r Result) String() string {
	text := fmt.Sprintf("ticks=%d score=%d", r.Ticks, r.Score)
	if r.Wins != [MostSeats]int{} {
		text += fmt.Sprintf(" wins=%d,%d", r.Wins[0], r.Wins[1])
	}
	if r.Over() {
		text += " reason=" + r.Reason
	}
	return text
}

// A Summary is what a score table keeps beside a score. Parts that do not apply are zero.
type Summary struct {
	Lines int    `json:"lines,omitempty"`
	Level int    `json:"level,omitempty"`
	Grade string `json:"grade,omitempty"`
	// Batches ranks before the score.
	Batches int `json:"batches,omitempty"`
	// OnPar breaks ties.
	OnPar int `json:"on_par,omitempty"`
	// Splits is for a race for lines. The first release kept none.
	Splits Splits `json:"splits,omitzero"`
}

// A Count is one number of the lifetime statistics.
type Count struct {
	// Key is its name in statistics.json.
	Key   string
	Value int64
	// Best means that the statistics keep the highest value, and not the sum.
	Best bool
	// Feat means that it counts only if the player played the whole game, and took none of it over from a replay.
	Feat bool
}
