package codes

import (
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
)

// PackAsCodes returns a pack's blocks and orders in the fewest lines, for a chat. ReadBlocks reads them back.
func PackAsCodes(pack conveyor.Pack) string {
	var lines []string
	if len(pack.Entries) > 0 {
		lines = append(lines, "codes: "+ShareCodes(pack, " "))
	}
	for _, order := range pack.Orders {
		codes := "codes:"
		for _, block := range order.Blocks {
			codes += " " + block.Code()
		}
		name := strings.TrimSpace("order: " + plaintext.Name(order.Name))
		lines = append(lines, name, "kit: "+order.Kit.String(), codes)
	}
	return strings.Join(lines, "\n")
}
