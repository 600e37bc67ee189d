package beam

// Fierce plays to send rows, by T-spins and clears of four that are back to back.
var Fierce = Weights{
	Attack: 100, Clear: [4]int{-180, -200, -200, 0}, SpinClear: [3]int{-80, 40, 40}, MiniClear: -150,
	WastedT: -160, Peril: -40,
	BackToBack: 100, Combo: 0, HeldT: 40, HeldI: 20,
	Height: -15, OverHalf: -50, OverHigh: -200,
	RowChange: -15, Nook: -40, Hole: -100, SpoiledRow: -60, Cover: -12, Bump: -12, BumpSquared: -5,
	ReadyRow: 35, WellAt: [5]int{0, -20, 40, 50, 40},
	FlatSlot: [3]int{60, 150, 280}, UprightSlot: [4]int{20, 80, 200, 400},
}

// Tidy plays as a beginner does: it keeps the stack low and flat, and takes any line that it can get.
var Tidy = Weights{
	Attack: 20,
	Height: -20, OverHalf: -40, OverHigh: -150,
	RowChange: -25, Nook: -120, Hole: -150, SpoiledRow: -100, Cover: -12, Bump: -15, BumpSquared: -4,
}
