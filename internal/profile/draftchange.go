package profile

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/conveyor/conveyor/internal/store"
)

var draftChanges = &store.Changes[draft]{Between: changeBetweenDrafts, Apply: applyDraftChange}

// A draftChange is what one of a draft's parts holds. The fields that it lacks stay as they were.
type draftChange struct {
	Origin origin               `json:"origin,omitempty"`
	Stamp  string               `json:"stamp"`
	Time   time.Time            `json:"time"`
	Title  string               `json:"title"`
	Blocks []splice[draftBlock] `json:"blocks,omitempty"`
	Orders []splice[draftOrder] `json:"orders,omitempty"`
}

func changeBetweenDrafts(from, to draft, limit int) ([]byte, bool) {
	sameWork := from.PackID == to.PackID && from.Writer == to.Writer && from.Author == to.Author
	if !sameWork || !slices.Equal(from.Header, to.Header) || !slices.Equal(from.Footer, to.Footer) {
		return nil, false
	}
	blocks, blocksPut := splicesBetween(from.Blocks, to.Blocks, draftBlock.equals)
	orders, ordersPut := splicesBetween(from.Orders, to.Orders, draftOrder.equals)
	const shortestItem = len(`{"solid":0}`)
	if (blocksPut+ordersPut)*shortestItem > limit {
		return nil, false
	}
	text, err := json.Marshal(draftChange{
		Origin: to.Origin, Stamp: to.Stamp, Time: to.Time, Title: to.Title, Blocks: blocks, Orders: orders,
	})
	return append(text, '\n'), err == nil
}

func applyDraftChange(d draft, text []byte) (draft, error) {
	var change draftChange
	if err := json.Unmarshal(text, &change); err != nil {
		return d, explainJSON(string(text), err)
	}
	if err := change.check(d); err != nil {
		return d, err
	}
	d.Origin = change.Origin
	d.Stamp = change.Stamp
	d.Time = change.Time
	d.Title = change.Title
	d.Blocks = spliced(d.Blocks, change.Blocks)
	d.Orders = spliced(d.Orders, change.Orders)
	return d, nil
}

// check refuses a change that no editor could have made to a draft.
func (c draftChange) check(d draft) error {
	var added draft
	for _, s := range c.Orders {
		added.Orders = append(added.Orders, s.Put...)
	}
	return cmp.Or(checkSplices(len(d.Blocks), c.Blocks), checkSplices(len(d.Orders), c.Orders), added.checkOrders())
}

func (b draftBlock) equals(other draftBlock) bool {
	return b.Solid == other.Solid && b.Name == other.Name && slices.Equal(b.Comments, other.Comments)
}

func (o draftOrder) equals(other draftOrder) bool {
	sameTask := o.Kit == other.Kit && slices.Equal(o.Solids, other.Solids)
	return sameTask && o.Name == other.Name && slices.Equal(o.Comments, other.Comments)
}
