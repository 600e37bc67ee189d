package conveyor

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
)

// AnalyzePack is ReadPack for a pack's writer. It also solves each of the pack's Orders, and warns of those
// that have no solution and of blocks that are twins. The analyses are in the order of Pack.Orders.
// Solving takes far longer than reading.
func AnalyzePack(r io.Reader) (pack Pack, analyses []OrderAnalysis, warnings []*PackError, err error) {
	p, err := readWholePack(r)
	if err != nil {
		return Pack{}, nil, nil, err
	}
	p.warnOfTwins()
	for i, order := range p.pack.Orders {
		analysis := order.Solve()
		analyses = append(analyses, analysis)
		if analysis.Solutions == 0 {
			p.warn(p.orderLines[i], whyUnsolvable(order))
		}
	}
	slices.SortStableFunc(p.faults, func(a, b *PackError) int { return cmp.Compare(a.Line, b.Line) })
	return p.pack, analyses, p.faults, nil
}

func whyUnsolvable(order Order) error {
	var squares, holes int
	for _, slot := range order.Kit.Slots() {
		squares += slot.Count * slot.Shape.Size()
	}
	for _, block := range order.Blocks {
		holes += block.Holes().Count()
	}
	if squares == holes {
		return errors.New("the order has no solution: its parts have as many squares as it has holes, but do not fit")
	}
	return fmt.Errorf("the order has no solution: its squares to fill come to %d, and its parts to %d", holes, squares)
}
