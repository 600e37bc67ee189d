package replay

// A cursor walks through a replay's inputs.
type cursor struct {
	runs []run
	into int32
}

func (c *cursor) done() bool { return len(c.runs) == 0 }

func (c *cursor) next() Input {
	in := c.runs[0].Input
	if c.into > 0 {
		in = Input{Held: in.Held}
	}
	if c.into++; c.into == c.runs[0].ticks {
		c.runs, c.into = c.runs[1:], 0
	}
	return in
}

// keyframeEvery bounds the ticks that a seek has to play.
const keyframeEvery = 10 * Second

type keyframe struct {
	match  *Match
	inputs cursor
}

// A Player plays a replay, and can go to any tick of it.
type Player struct {
	// Match is the game at the present tick. Seek replaces it.
	Match     *Match
	inputs    cursor
	keyframes []keyframe
	length    int
}

// NewPlayer plays the replay through once to index it, and returns to tick 0.
func NewPlayer(r *Replay) (*Player, error) {
	m, err := r.Start()
	if err != nil {
		return nil, err
	}
	p := &Player{Match: m, inputs: cursor{runs: r.runs}}
	for ; ; p.Step() {
		if p.Tick()%keyframeEvery == 0 {
			p.keyframes = append(p.keyframes, keyframe{m.clone(), p.inputs})
		}
		if p.Done() {
			break
		}
	}
	p.length = p.Tick()
	p.Seek(0)
	return p, nil
}

// Tick returns how many ticks have been played.
func (p *Player) Tick() int { return p.Match.Result().Ticks }

// Length returns the last tick.
func (p *Player) Length() int { return p.length }

// Done reports whether the input or the game has ended.
func (p *Player) Done() bool { return p.inputs.done() || p.Match.Over() }

// Step plays the next tick, if there is one, and returns what was pressed and what came of it.
func (p *Player) Step() (Input, Events) {
	if p.Done() {
		return Input{}, Events{}
	}
	in := p.inputs.next()
	return in, p.Match.Step(in)
}

// Seek goes to a tick, or to the nearer end.
func (p *Player) Seek(tick int) {
	tick = min(max(tick, 0), p.length)
	key := p.keyframes[tick/keyframeEvery]
	p.Match, p.inputs = key.match.clone(), key.inputs
	for p.Tick() < tick {
		p.Step()
	}
}

// SeekLastChance goes to the end of a game of Tetris, or if it was lost, to the last tick with a piece in play.
func (p *Player) SeekLastChance() {
	p.Seek(p.length)
	_, lost := p.Match.Tetris.Culprit()
	for lost && p.Tick() > 0 {
		p.Seek(p.Tick() - 1)
		if _, inPlay := p.Match.Tetris.Piece(); inPlay {
			return
		}
	}
}
