package conveyor

// MaxCounted is where the counting of solutions, and of decoys, stops.
const MaxCounted = 1000

// An Analysis is what solving an order finds.
type Analysis struct {
	// Solutions is how many sets of placed parts fill the order. Two parts of one shape are not told apart.
	Solutions int
	// Decoys is how many ways there are to fill one block completely from the kit that are in no solution.
	Decoys int
	// Solution is one of them, with each block's parts, or nil if there is none.
	Solution [][]Placement
}

// Solve analyses an order that passes Check.
func (o Order) Solve() Analysis { return Analysis{} }

// OrderOn returns the daily order of a date such as 2026-12-25.
func OrderOn(date string) (Order, error) {
	return Order{Name: date, Blocks: []Block{0x8D73, 0x8FFF}, Kit: Kit{Bar: 1, Corner: 1, Tee: 1}}, nil
}

// GenerateOrders returns orders that each have one solution, and grow harder. A seed always gives the same ones.
func GenerateOrders(count int, seed string) []Order { return nil }
