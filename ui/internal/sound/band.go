package sound

// Music is a tune, and how hard it is to be played.
type Music struct {
	Tune Tune
	// Pace goes from 0 to 1, and each quarter of that brings in another voice.
	Pace float64
}

// A layer is some of a tune's voices. They join in this order.
type layer uint8

const (
	// core is the melody, the bass and the harmony.
	core layer = iota
	drums
	// ripple is the chord's notes, high and quick.
	ripple
	// duet follows the melody, a little below it.
	duet
	// drive fills the gaps in the bass and the drums.
	drive
	layers
)

func (m Music) topLayer() layer { return layer(min(max(m.Pace, 0), 1) * float64(layers-1)) }

// A step has the notes that begin on one eighth of a bar, in each layer.
type step [layers][]note

// A band keeps the place in a tune.
type band struct {
	music Music
	// steps is the whole loop. It is made when the tune is first heard.
	steps []step
	next  int
	// top is the last layer that has joined.
	top layer
}

// nextStep returns the notes of the layers that are playing, and how many samples pass before the next are due.
func (b *band) nextStep() (notes [][]note, length int) {
	written := scores[b.music.Tune]
	if b.steps == nil {
		b.steps = written.steps()
	}
	// A voice may stop at any time, but waits for a new bar to join.
	if wanted := b.music.topLayer(); wanted < b.top || b.next%stepsPerBar == 0 {
		b.top = wanted
	}
	notes = b.steps[b.next][:b.top+1]
	b.next = (b.next + 1) % len(b.steps)
	return notes, samples(written.step)
}
