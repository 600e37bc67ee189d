package tetris

import (
	"github.com/conveyor/conveyor/tetris/internal/finder"
	"github.com/conveyor/conveyor/tetris/internal/turning"
)

// ruleSets is every rule set. A new one is a file with its value, and a line here.
// Menus, flags, displays and score tables all follow from it.
var ruleSets = table[Rules, ruleSet]{
	{Modern, modernRules},
	{Basic, basicRules},
	{Classic, classicRules},
	{Master, masterRules},
	{Hatetris, hatetrisRules},
}

var systems = table[Turning, *turning.System]{
	{SRSTurning, turning.SRS},
	{NESTurning, turning.NES},
	{ARSTurning, turning.ARS},
	{BoxTurning, turning.Box},
}

// A ruleSet is everything that differs between the games. The engine reads it
// and never asks which one it has.
type ruleSet struct {
	// about describes the rules to a player, in a line.
	about string
	// modes has the default first.
	modes                     []Mode
	lowestLevel, highestLevel int
	// versus means that two wells can play each other under these rules.
	versus bool

	// The well. The ceiling is its height, with the rows above the visible ones.
	ceiling int
	// keptRows is where locked cells start to be lost; 0 keeps them all.
	keptRows int
	// bar is the lowest row that ends the game when filled; 0 for none.
	bar int
	// lockOut ends the game when a piece locks wholly above the visible rows.
	lockOut bool
	// spawnInStack lets a piece spawn overlapping; the game ends if it locks so.
	spawnInStack bool

	// Spawning.
	spawn      spawnRule
	earlyInput earlyInput
	// firstHang is how long the first piece waits before it falls, under softPushes.
	firstHang  Ticks
	randomizer Randomizer
	previews   int

	// Moving. The order is that of the actions within a tick.
	order   []action
	turning Turning
	kicks   bool
	// liftsHang means that a kick that lifts a piece restarts its gravity timer.
	liftsHang bool
	turns     []int
	repeat    repeatRule
	handling  Handling
	// fixedHandling keeps handling as the rules have it, whatever the player likes.
	fixedHandling bool
	softDrop      softDropRule
	gravity       Gravity
	// gravities are the curves that belong to these rules, if they have more than one.
	gravities []Gravity
	hardDrop  bool
	// hardDropPoints is paid for each row of a hard drop.
	hardDropPoints int64
	hold           HoldRule
	undo           undoRule
	ghost          bool
	// ghostUntil is the level that takes the ghost away; 0 for none.
	ghostUntil int

	// Locking. Without a lockDelay a piece locks when it fails to fall.
	lockDelay Ticks
	lockReset LockReset
	delays    func(gravity curve) delays
	// keepsClearDelay holds on to it in modes that take it away.
	keepsClearDelay bool

	// Scoring.
	spins, backToBack, combos bool
	// oneLevel means that the level never rises.
	oneLevel bool
	// levelsPerStage is how many levels make a rise worth announcing, if that is more than one.
	levelsPerStage int
	// gravityLevel maps a level to 0 for the rules' slowest, so that a curve
	// made for other rules rises at a sensible pace.
	gravityLevel func(level int) int
	// levelOnSpawn and grade may be nil.
	levelOnSpawn func(level int) int
	levelOnClear func(t tally, lines int) int
	score        func(t *tally, l lockFacts) int64
	grade        func(t tally) string
	// finalLevel ends the game when it is reached; 0 for none.
	finalLevel int

	// console marks rules after a home console, whose look and counts of pieces their players expect.
	console bool

	// revise, if it is set, makes the changes that revision 2 brought to these rules.
	revise func(*ruleSet)

	// Filled in from the Config.
	revision int
	goal     goal
	system   *turning.System
	finders  [turning.Kinds]finder.Finder
	// falls means that gravity moves a piece, at the speed that speedAt gives.
	falls   bool
	speedAt func(level int) speed
	dealing dealing
	waits   delays
	traits  Traits
}

func (r *ruleSet) piece(kind Kind) *turning.Piece { return &r.system[kind.index()] }

func (r *ruleSet) finderOf(kind Kind) *finder.Finder { return &r.finders[kind.index()] }

// An action is one of the things that a tick does to the piece, in ruleSet.order.
type action uint8

const (
	doHold action = iota
	doHardDrop
	doTurn
	doShift
)

// A spawnRule places a new piece by one of its rows.
type spawnRule struct {
	anchor spawnAnchor
	y      int
	// drop lowers the piece a row at once, if it can.
	drop bool
	// gravity acts on the spawn tick.
	gravity bool
}

// A spawnAnchor is the part of a new piece that is put on row y.
type spawnAnchor uint8

const (
	lowestCell spawnAnchor = iota
	highestCell
	topOfBox
)

// earlyInput is what becomes of turns and holds between two pieces.
type earlyInput uint8

const (
	earlyIgnored earlyInput = iota
	// earlyBuffered remembers the presses, and applies them to the new piece.
	earlyBuffered
	// earlyHeld spawns the piece already turned, if a turn button is down.
	earlyHeld
)

// A repeatRule is how a held direction goes on shifting the piece.
type repeatRule uint8

const (
	// repeatNewest follows the newest direction, and charges between pieces.
	repeatNewest repeatRule = iota
	// repeatConsole counts as the NES does: not between pieces or during a soft drop, and in full at a wall.
	repeatConsole
)

type softDropRule uint8

const (
	// softMultiplies makes gravity some times faster, and pays for each row at once.
	softMultiplies softDropRule = iota
	// softPushes lowers the piece a row every two ticks, and needs a fresh press for each piece.
	softPushes
	// softLocks falls a row a tick, and locks a resting piece.
	softLocks
	// softSteps lowers the piece a row for each press, and repeats as a shift does.
	softSteps
)

// An undoRule is how much one press of Undo takes back.
type undoRule uint8

const (
	undoNothing undoRule = iota
	undoPiece
	undoMove
)

func (r *ruleSet) showsGhost(level int) bool {
	return r.ghost && (r.ghostUntil == 0 || level < r.ghostUntil)
}

// A tally is the running totals, which the scoring functions read and update.
type tally struct {
	score             int64
	startLevel, level int
	lines             int
	// multiplier is Master's combo, and missedMark rules out its last grade.
	multiplier int
	missedMark bool
}

// lockFacts describes a lock to a scoring function. The tally already has the
// new level and lines.
type lockFacts struct {
	Clear
	levelBefore int
	// softDropPoints is the rows or ticks of soft drop that are paid at the lock.
	softDropPoints int
	now            Ticks
}

var (
	everyTurn    = []int{turning.Right, turning.Left, turning.Half}
	quarterTurns = []int{turning.Right, turning.Left}
)
