package input

import "github.com/hajimehoshi/ebiten/v2"

// An Action is something that a control can be bound to.
type Action int

// The actions.
const (
	MoveLeft Action = iota
	MoveRight
	SoftDrop
	HardDrop
	TurnRight
	TurnLeft
	HalfTurn
	Hold
	UndoPiece
	HintPiece

	PickSingle
	PickBar
	PickCorner
	PickTee
	PickFifth
	PickSixth
	PickSeventh
	PickEighth
	PickNinth
	PreviousPart
	NextPart
	TurnPartRight
	TurnPartLeft
	CursorLeft
	CursorRight
	CursorUp
	CursorDown
	NextBlock
	PlaceOrLift
	PutBack
	Rush
	UndoPart
	HintPart
	ScrapPart
	SeeBag

	Pause
	Restart
	Mute
	// Actions counts them.
	Actions
)

// A Scope says which games an action belongs to.
type Scope uint8

// The scopes.
const (
	InTetris Scope = 1 << iota
	// A contract has no rush, undo or hint, so its own actions may share their controls.
	inContract
	outsideContract

	InConveyor = inContract | outsideContract
	InBoth     = InTetris | InConveyor
)

// Short names for the table below.
type (
	keys = []ebiten.Key
	pad  = []Control
)

// actions has each one's names, its games and its default controls.
var actions = [Actions]struct {
	id, label string
	scope     Scope
	keys      keys
	pad       pad
}{
	MoveLeft: {
		"tetris-left", "Move left", InTetris,
		keys{ebiten.KeyArrowLeft, ebiten.KeyA}, pad{PadLeft, StickLeft},
	},
	MoveRight: {
		"tetris-right", "Move right", InTetris,
		keys{ebiten.KeyArrowRight, ebiten.KeyD}, pad{PadRight, StickRight},
	},
	SoftDrop: {
		"tetris-soft", "Soft drop", InTetris,
		keys{ebiten.KeyArrowDown, ebiten.KeyS}, pad{PadDown, StickDown},
	},
	HardDrop: {
		"tetris-hard", "Hard drop", InTetris,
		keys{ebiten.KeySpace}, pad{PadUp},
	},
	TurnRight: {
		"tetris-cw", "Turn right", InTetris,
		keys{ebiten.KeyArrowUp, ebiten.KeyW, ebiten.KeyX}, pad{PadA},
	},
	TurnLeft: {
		"tetris-ccw", "Turn left", InTetris,
		keys{ebiten.KeyZ}, pad{PadB},
	},
	HalfTurn: {
		"tetris-flip", "Half turn", InTetris,
		keys{ebiten.KeyV}, pad{PadY},
	},
	Hold: {
		"tetris-hold", "Hold", InTetris,
		keys{ebiten.KeyC, ebiten.KeyShiftLeft, ebiten.KeyShiftRight}, pad{PadLeftBumper, PadRightBumper},
	},
	UndoPiece: {
		"tetris-undo", "Undo", InTetris,
		keys{ebiten.KeyU}, pad{PadX},
	},
	HintPiece: {
		"tetris-hint", "Hint", InTetris,
		keys{ebiten.KeyH}, pad{PadRightTrigger},
	},

	PickSingle: {
		"conveyor-single", "Part 1, the single", InConveyor,
		keys{ebiten.KeyDigit1}, nil,
	},
	PickBar: {
		"conveyor-bar", "Part 2, the bar", InConveyor,
		keys{ebiten.KeyDigit2}, nil,
	},
	PickCorner: {
		"conveyor-corner", "Part 3, the corner", InConveyor,
		keys{ebiten.KeyDigit3}, nil,
	},
	PickTee: {
		"conveyor-tee", "Part 4, the tee", InConveyor,
		keys{ebiten.KeyDigit4}, nil,
	},
	PickFifth: {
		"conveyor-part-5", "Part 5 of a kit", InConveyor,
		keys{ebiten.KeyDigit5}, nil,
	},
	PickSixth: {
		"conveyor-part-6", "Part 6 of a kit", InConveyor,
		keys{ebiten.KeyDigit6}, nil,
	},
	PickSeventh: {
		"conveyor-part-7", "Part 7 of a kit", InConveyor,
		keys{ebiten.KeyDigit7}, nil,
	},
	PickEighth: {
		"conveyor-part-8", "Part 8 of a kit", InConveyor,
		keys{ebiten.KeyDigit8}, nil,
	},
	PickNinth: {
		"conveyor-part-9", "Part 9 of a kit", InConveyor,
		keys{ebiten.KeyDigit9}, nil,
	},
	PreviousPart: {
		"conveyor-previous-part", "Previous part", InConveyor,
		keys{ebiten.KeyComma}, pad{PadX},
	},
	NextPart: {
		"conveyor-next-part", "Next part", InConveyor,
		keys{ebiten.KeyPeriod}, pad{PadY},
	},
	TurnPartRight: {
		"conveyor-cw", "Turn right", InConveyor,
		keys{ebiten.KeyR, ebiten.KeyE}, pad{PadRightBumper},
	},
	TurnPartLeft: {
		"conveyor-ccw", "Turn left", InConveyor,
		keys{ebiten.KeyQ}, pad{PadLeftBumper},
	},
	CursorLeft: {
		"conveyor-left", "Move left", InConveyor,
		keys{ebiten.KeyArrowLeft}, pad{PadLeft, StickLeft},
	},
	CursorRight: {
		"conveyor-right", "Move right", InConveyor,
		keys{ebiten.KeyArrowRight}, pad{PadRight, StickRight},
	},
	CursorUp: {
		"conveyor-up", "Move up", InConveyor,
		keys{ebiten.KeyArrowUp}, pad{PadUp, StickUp},
	},
	CursorDown: {
		"conveyor-down", "Move down", InConveyor,
		keys{ebiten.KeyArrowDown}, pad{PadDown, StickDown},
	},
	NextBlock: {
		"conveyor-block", "Choose a block", InConveyor,
		keys{ebiten.KeyTab}, pad{PadLeftTrigger},
	},
	PlaceOrLift: {
		"conveyor-place", "Place or lift", InConveyor,
		keys{ebiten.KeyEnter}, pad{PadA},
	},
	PutBack: {
		"conveyor-put-back", "Put back", InConveyor,
		nil, pad{PadB},
	},
	Rush: {
		"conveyor-rush", "Rush", outsideContract,
		keys{ebiten.KeySpace}, pad{PadRightTrigger},
	},
	UndoPart: {
		"conveyor-undo", "Undo", outsideContract,
		keys{ebiten.KeyU}, pad{PadLeftStick},
	},
	HintPart: {
		"conveyor-hint", "Hint", outsideContract,
		keys{ebiten.KeyH}, pad{PadRightStick},
	},
	ScrapPart: {
		"conveyor-scrap", "Scrap a part", inContract,
		keys{ebiten.KeyX}, pad{PadRightTrigger},
	},
	SeeBag: {
		"conveyor-bag", "See the bag", inContract,
		keys{ebiten.KeyB}, pad{PadRightStick},
	},

	Pause: {
		"pause", "Pause", InBoth,
		keys{ebiten.KeyP}, pad{PadStart},
	},
	Restart: {
		"restart", "Restart", InBoth,
		keys{ebiten.KeyBackspace}, pad{PadBack},
	},
	Mute: {
		"mute", "Mute", InBoth,
		keys{ebiten.KeyM}, nil,
	},
}

func actionWithID(id string) (Action, bool) {
	for a := range Actions {
		if a.ID() == id {
			return a, true
		}
	}
	return 0, false
}

// ID returns the action's name in settings.toml.
func (a Action) ID() string { return actions[a].id }

// Label returns the action's name on screen.
func (a Action) Label() string { return actions[a].label }

// In reports whether the action belongs to a game.
func (a Action) In(scope Scope) bool { return actions[a].scope&scope != 0 }

// lasts reports whether the action goes on for as long as it is held, and does nothing final when it starts.
// Such an action takes up a control that is down already when play begins or resumes.
func (a Action) lasts() bool {
	switch a {
	case MoveLeft, MoveRight, SoftDrop, CursorLeft, CursorRight, CursorUp, CursorDown, Rush:
		return true
	default:
		return false
	}
}
