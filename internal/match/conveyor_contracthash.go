package match

import "github.com/conveyor/conveyor/conveyor"

// hashContract adds all that a contract has beyond the belt. The random streams follow from the seed and the counts.
func (c *Conveyor) hashContract(d *digest) {
	status := c.Engine.Contract()
	d.add(status.Grade, status.Passed, status.Points, status.Carried, status.Surplus, len(status.Judged))
	d.add(status.Judged...)
	for _, job := range c.Engine.Belt() {
		d.add(job.Moves, c.Engine.Worth(&job))
	}

	for _, slot := range c.Engine.Bin() {
		d.add(int(slot.Shape))
	}
	for _, shape := range status.Next {
		d.add(int(shape))
	}
	for _, slot := range status.Owned.Slots() {
		d.add(int(slot.Shape), slot.Count, status.Undrawn[slot.Shape])
	}
	d.add(status.Drawn)
	if status.HasPlaced {
		d.add(int(status.LastPlaced))
	}

	for _, offer := range status.Offers {
		hashTool(d, offer)
	}
	for _, held := range status.Tools {
		hashTool(d, held.Tool)
		d.add(held.Copies, held.Uses)
	}
}

func hashTool(d *digest, tool conveyor.Tool) {
	for _, letter := range tool {
		d.add(int(letter))
	}
}
