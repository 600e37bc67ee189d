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

// Tuned is what the tuner made of Fierce. The middle levels stay with Fierce, since Duel is balanced against them.
var Tuned = Weights{
	Attack: 174, Clear: [4]int{-123, -263, -295, 0}, SpinClear: [3]int{-114, 55, 25}, MiniClear: -258,
	WastedT: -160, Peril: -29,
	BackToBack: 117, Combo: -2, HeldT: 44, HeldI: 29,
	Height: -21, OverHalf: -32, OverHigh: -232,
	RowChange: -43, Nook: -29, Hole: -92, SpoiledRow: -34, Cover: -27, Bump: -19, BumpSquared: -5,
	ReadyRow: 25, WellAt: [5]int{2, -9, 33, 59, 66},
	FlatSlot: [3]int{34, 210, 389}, UprightSlot: [4]int{7, 6, 232, 369},
}

// Tidy plays as a beginner does: it keeps the stack low and flat, and takes any line that it can get.
var Tidy = Weights{
	Attack: 20,
	Height: -20, OverHalf: -40, OverHigh: -150,
	RowChange: -25, Nook: -120, Hole: -150, SpoiledRow: -100, Cover: -12, Bump: -15, BumpSquared: -4,
}
