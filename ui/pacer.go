package ui

import "time"

// A pacer says where each frame lies among the ticks. Its times are in ticks.
//
// On a fast screen, motion is drawn on its way to where the last tick left it, and gets there about as the next
// tick comes. It is never drawn ahead, since a guess would have to be taken back whenever something stopped.
type pacer struct {
	// ticks counts those since the last frame.
	ticks     int
	lastFrame time.Time
	// interval is the usual time between frames, and behind is how much of its tick the last frame had yet to show.
	interval, behind float64
}

const tickLength = time.Second / 60

// beginFrame moves on to a frame that is drawn now.
func (p *pacer) beginFrame(now time.Time) {
	// A screen shows frames evenly however unevenly they are drawn, so the average counts, and a stall hardly does.
	const framesAveraged, longestInterval = 8, 1.5
	// This lies between the intervals of 75 and 60 Hz.
	const fastInterval = 0.85
	// Running a little fast keeps the picture no further behind than it must be.
	const hurry = 1.01
	if p.lastFrame.IsZero() {
		p.interval = 1
	}
	elapsed := min(float64(now.Sub(p.lastFrame))/float64(tickLength), longestInterval)
	p.interval += (elapsed - p.interval) / framesAveraged
	p.lastFrame = now

	p.behind = max(0, min(p.behind+float64(p.ticks)-p.interval*hurry, 1))
	if p.interval >= fastInterval {
		p.behind = 0
	}
	p.ticks = 0
}
