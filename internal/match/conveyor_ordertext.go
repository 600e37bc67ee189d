package match

import (
	"errors"
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
)

// This file reads and writes the orders in a replay's header, which have the keys of a pack.

const (
	orderKey = "order"
	kitKey   = "kit"
	codesKey = "codes"
)

var orderKeys = []string{orderKey, kitKey, codesKey}

func orderLines(orders []conveyor.Order) (lines []string) {
	for _, order := range orders {
		lines = append(lines,
			strings.TrimSpace(orderKey+": "+plaintext.Name(order.Name)),
			kitKey+": "+order.Kit.String(),
			codesKey+": "+shareCodes(order.Blocks),
		)
	}
	return lines
}

// An orderReader gathers orders from their lines.
type orderReader struct {
	orders []conveyor.Order
	// kitText is the last order's kit as it was written, which a wrapped line may add to.
	kitText string
}

// last returns the order being read. A replay of one order need not name it.
func (r *orderReader) last() *conveyor.Order {
	if len(r.orders) == 0 {
		r.orders = []conveyor.Order{{}}
	}
	return &r.orders[len(r.orders)-1]
}

func (r *orderReader) start(name string) error {
	if len(r.orders) == conveyor.MaxPackBlocks {
		return errors.New("the replay is over the limit of 100,000 orders")
	}
	err := r.checkLast()
	if err != nil {
		return fmt.Errorf("above this line, %w", err)
	}
	r.orders = append(r.orders, conveyor.Order{Name: plaintext.Name(name)})
	r.kitText = ""
	return nil
}

func (r *orderReader) checkLast() error {
	if len(r.orders) == 0 {
		return nil
	}
	err := r.last().Check()
	if err != nil {
		return fmt.Errorf(`%w; each needs lines such as "kit: 2 corner, bar" and "codes: 8FFF F9BF"`, err)
	}
	return nil
}

func (r *orderReader) setKit(text string) error {
	if r.kitText != "" {
		return errors.New(`the order has a kit already; each order starts with an "order:" line`)
	}
	return r.extendKit(text)
}

func (r *orderReader) extendKit(more string) error {
	text := r.kitText + " " + more
	kit, err := conveyor.ParseKit(text)
	if err != nil {
		return err
	}
	r.last().Kit = kit
	r.kitText = text
	return nil
}

func (r *orderReader) addBlocks(blocks []conveyor.Block) error {
	order := r.last()
	order.Blocks = append(order.Blocks, blocks...)
	if len(order.Blocks) > conveyor.MaxOrderBlocks {
		return order.Check()
	}
	return nil
}

func (r *orderReader) addCodes(codes string) error {
	blocks, err := appendBlocks(nil, codesKey, codes)
	if err != nil {
		return err
	}
	return r.addBlocks(blocks)
}
