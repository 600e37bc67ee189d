package conveyor

import (
	"fmt"

	"github.com/conveyor/conveyor/forms"
)

// maxTwinWarnings keeps a huge pack, which cannot help having twins, from burying its other warnings.
const maxTwinWarnings = 20

// warnOfTwins names each loose block that is alike to an earlier one up to turning and mirroring.
// The blocks of orders are left alone, since the kit makes another puzzle of the same shape.
func (p *packReader) warnOfTwins() {
	firstOfShape := map[forms.Form]int{}
	var twins []int
	for i, entry := range p.pack.Entries {
		shape := entry.Block.Solid().Canonical()
		first, seen := firstOfShape[shape]
		if !seen {
			firstOfShape[shape] = i
			continue
		}
		twins = append(twins, i)
		if len(twins) <= maxTwinWarnings {
			p.warn(p.entryLines[i], p.twinWarning(i, first))
		}
	}
	if len(twins) > maxTwinWarnings {
		const message = "more twins follow from here; the pack has %d in all"
		p.warn(p.entryLines[twins[maxTwinWarnings]], fmt.Errorf(message, len(twins)))
	}
}

func (p *packReader) twinWarning(twin, first int) error {
	block := p.pack.Entries[twin].Block
	original := p.pack.Entries[first].Block
	if block == original {
		return fmt.Errorf("%s is a twin of the same block on line %d", block.Code(), p.entryLines[first])
	}
	const message = "%s is a twin of %s on line %d: they are alike up to turning and mirroring"
	return fmt.Errorf(message, block.Code(), original.Code(), p.entryLines[first])
}
