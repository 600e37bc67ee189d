package play

// A lookAllowance limits how long a ranked game is in sight while its clock stands still. A countdown
// shows the game so that the player can get ready, and pausing again and again must not turn that into time to think.
type lookAllowance struct {
	// spent is the ticks of play that it will take to earn the whole allowance back.
	spent int
}

// playPerLook is how many ticks of play earn one of looking, so five seconds earn a whole countdown.
const playPerLook = 4

// covers reports whether the game may show for the rest of a countdown.
func (l *lookAllowance) covers(ticksLeft int) bool {
	return l.spent+ticksLeft*playPerLook <= countdownTicks*playPerLook
}

func (l *lookAllowance) look() { l.spent += playPerLook }

func (l *lookAllowance) spendAll() { l.spent = countdownTicks * playPerLook }

func (l *lookAllowance) play() { l.spent = max(0, l.spent-1) }
