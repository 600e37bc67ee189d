package match

// Buttons is a set of buttons. Each kind of game says what its bits mean.
type Buttons uint16

// An Input is what one seat does on one tick, in any kind of game. It is small, since a replay may hold millions.
type Input struct {
	// Held buttons are down. Pressed adds the presses that Held cannot show, such as a tap shorter than a tick.
	Held, Pressed Buttons
	// Once is the buttons that act each time they are named, and are never held.
	Once Buttons
	move move
}

// A move is something done on one tick that a button cannot say. Each kind of game says what its numbers mean.
type move struct {
	target  int32
	details [3]int8
	// verb is 0 for no move.
	verb uint8
}

// A Move is an Input's move as plain numbers, for a compact form that must keep it without knowing what it means.
// Challenges hold these numbers, so what each kind of game means by them never changes.
type Move struct {
	// Verb is 0 for no move.
	Verb    uint8
	Target  int32
	Details [3]int8
}

// Move returns the input's.
func (in Input) Move() Move {
	return Move{Verb: in.move.verb, Target: in.move.target, Details: in.move.details}
}

// WithMove returns the input with another move. Numbers from outside may mean nothing to the game,
// so such an input is to be written as words and read back before it is played.
func (in Input) WithMove(m Move) Input {
	in.move = move{verb: m.Verb, target: m.Target, details: m.Details}
	return in
}

// After spells out what an input means, given what was held on the tick before.
func (in Input) After(held Buttons) Input {
	in.Pressed |= in.Held &^ held
	in.Held |= in.Pressed
	return in
}

// Holding returns the input of a tick on which the same buttons stay down and nothing new is done.
func (in Input) Holding() Input { return Input{Held: in.Held} }

// A Controller plays one seat. It may be a person's devices, a bot or a replay.
type Controller interface {
	// Next returns the seat's input for the next tick. The game must get every input that it returns.
	Next() Input
}

// Seats has a Controller for each seat of a game.
type Seats []Controller

// Next appends each seat's input for the next tick.
func (s Seats) Next(inputs []Input) []Input {
	for _, controller := range s {
		inputs = append(inputs, controller.Next())
	}
	return inputs
}
