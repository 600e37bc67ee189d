package sound

// A Cue is a short sound for something that happened.
type Cue uint8

// The cues.
const (
	Move Cue = iota
	Turn
	TurnRefused
	Hold
	Land
	OneLine
	TwoLines
	ThreeLines
	FourLines
	Spin
	LevelUp
	GameOver
	Victory
	PickUp
	TurnPart
	Seat
	Refuse
	Point
	Miss
	Warning
	MenuMove
	MenuChoose
	Cues
)

// run plays pitches one after another, each ringing over the next.
func run(t timbre, step, ring, gain float64, pitches ...float64) (notes []note) {
	for i, pitch := range pitches {
		notes = append(notes, note{start: float64(i) * step, length: ring, pitch: pitch, timbre: t, gain: gain})
	}
	return notes
}

func blip(t timbre, length, gain, pitch, slide float64) note {
	return note{length: length, pitch: pitch, slide: slide, timbre: t, gain: gain}
}

var cues = [Cues][]note{
	Move:        {blip(hollow, 0.035, 0.22, 69, 0)},
	Turn:        {blip(hollow, 0.07, 0.26, 76, 5)},
	TurnRefused: {blip(reedy, 0.08, 0.34, 50, -2)},
	Hold:        run(pure, 0.05, 0.1, 0.28, 79, 72),
	Land:        {blip(pure, 0.12, 0.55, 50, -14), blip(noise, 0.05, 0.16, 100, -10)},
	OneLine:     run(bell, 0.05, 0.22, 0.34, 72, 79),
	TwoLines:    run(bell, 0.05, 0.26, 0.32, 72, 76, 81),
	ThreeLines:  run(bell, 0.05, 0.3, 0.3, 72, 76, 79, 86),
	FourLines:   append(run(reedy, 0.055, 0.45, 0.22, 72, 76, 79, 84, 88, 91, 96), blip(pure, 0.5, 0.3, 48, 0)),
	Spin:        {blip(reedy, 0.22, 0.32, 64, 19)},
	LevelUp:     run(hollow, 0.09, 0.2, 0.28, 67, 74, 71, 79, 83),
	GameOver:    run(reedy, 0.19, 0.45, 0.36, 64, 60, 57, 52, 45),
	Victory:     run(bell, 0.13, 0.6, 0.28, 67, 72, 76, 79, 76, 84),
	PickUp:      {blip(pure, 0.07, 0.3, 64, 9)},
	TurnPart:    run(hollow, 0.025, 0.03, 0.24, 83, 88),
	Seat:        {blip(noise, 0.03, 0.25, 116, 0), blip(bell, 0.11, 0.45, 58, -3)},
	Refuse:      run(reedy, 0.09, 0.09, 0.4, 46, 45),
	Point:       run(bell, 0.08, 0.38, 0.34, 83, 88),
	Miss:        {blip(reedy, 0.45, 0.42, 53, -10), blip(noise, 0.2, 0.16, 88, -12)},
	Warning:     run(pure, 0.14, 0.1, 0.22, 82, 82),
	MenuMove:    {blip(pure, 0.04, 0.16, 86, 0)},
	MenuChoose:  run(pure, 0.045, 0.09, 0.22, 74, 81),
}
