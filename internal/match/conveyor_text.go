package match

import (
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
)

// This file writes Conveyor's part of a replay's header, other than its options.

func (c conveyorChoices) headerLines() (lines []string) {
	has := c.Mode.Traits()
	switch {
	case has.Kit && has.OwnBlocks:
		return nil
	case has.Kit:
		return orderLines(c.Orders)
	}
	if c.Length > 0 {
		lines = append(lines, fmt.Sprint("length: ", c.Length))
	}
	if len(c.First) > 0 {
		lines = append(lines, "blocks: "+shareCodes(c.First))
	}
	if has.Dealt {
		return append(lines, dealLines(c.Deal)...)
	}
	// A recording has a pool, even an empty one, so that it never depends on what is built in.
	if len(c.Pack) == 0 {
		lines = append(lines, "pool:")
	}
	const blocksPerLine = 16
	for blocks := range slices.Chunk(c.Pack, blocksPerLine) {
		lines = append(lines, "pool: "+shareCodes(blocks))
	}
	for blocks := range slices.Chunk(c.Early, blocksPerLine) {
		lines = append(lines, "early: "+shareCodes(blocks))
	}
	return lines
}

func dealLines(deal []conveyor.Shape) (lines []string) {
	const partsPerLine = 9
	for parts := range slices.Chunk(deal, partsPerLine) {
		lines = append(lines, "deal: "+strings.Join(shapeNames(parts), " "))
	}
	return lines
}

func shapeNames(shapes []conveyor.Shape) []string {
	names := make([]string, len(shapes))
	for i, shape := range shapes {
		names[i] = shape.String()
	}
	return names
}

func shareCodes(blocks []conveyor.Block) string {
	codes := make([]string, len(blocks))
	for i, block := range blocks {
		codes[i] = block.Code()
	}
	return strings.Join(codes, " ")
}
