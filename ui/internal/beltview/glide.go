package beltview

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// glide smooths the jumps of a belt that moves a notch at a time. Its lengths are parts of the belt's.
type glide struct {
	// lags has how far each block is drawn behind its station, by its number modulo three.
	lags [gapsOnBelt]float64
	// run is how far the belt's surface has been seen to move.
	run float64
	// These are how far each block and the surface have moved in this tick.
	lagStrides [gapsOnBelt]paint.Stride
	runStride  paint.Stride
}

// settle closes a part of each lag, for a tick.
func (g *glide) settle(c *paint.Canvas) {
	const kept, unseen = 0.82, 0.0004
	// Any block's movement is the surface's, and the least is that of one which is not just coming on.
	moved := math.Inf(1)
	for i, lag := range g.lags {
		g.lags[i] = lag * kept
		if math.Abs(g.lags[i]) < unseen {
			g.lags[i] = 0
		}
		c.Lengthen(&g.lagStrides[i], lag-g.lags[i])
		moved = min(moved, lag-g.lags[i])
	}
	g.run += moved
	c.Lengthen(&g.runStride, moved)
}

// glidedPlaces returns where each block of a contract is drawn, by its number.
func (v *View) glidedPlaces() map[int]float64 {
	if !v.game.Traits().Dealt {
		return nil
	}
	places := map[int]float64{}
	for i := range v.jobs {
		places[v.jobs[i].Number] = v.glided(&v.jobs[i])
	}
	return places
}

// glideFrom has each block start from where it was drawn before the tick. A new one starts out of sight.
func (v *View) glideFrom(before map[int]float64) {
	if before == nil {
		return
	}
	for i := range v.jobs {
		job := &v.jobs[i]
		v.lags[job.Number%len(v.lags)] = v.station(job) - before[job.Number]
	}
}
