//go:build linux

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// A bench is all that is needed to run a scene.
type bench struct {
	display     *display
	floor, game string
	// folder is where the programs run, and pictures is empty if none are wanted.
	folder, pictures string
}

// run starts a scene's program with no saved data, measures it, and ends it.
func (b *bench) run(ctx context.Context, s scene) (figures, error) {
	data, err := os.MkdirTemp(b.folder, "data")
	if err != nil {
		return nil, err
	}
	command := exec.CommandContext(ctx, b.game, append([]string{"--data-dir", data}, s.arguments...)...)
	if s.name == floorScene.name {
		command = exec.CommandContext(ctx, b.floor)
	}
	command.Dir = b.folder
	command.Env = append(os.Environ(), "DISPLAY="+b.display.name)
	p := probe{display: b.display, begun: time.Now(), figures: figures{}}
	p.program, err = start(command)
	if err != nil {
		return nil, err
	}
	defer p.endProgram()
	err = p.measure(s)
	if err == nil && b.pictures != "" {
		err = p.savePicture(filepath.Join(b.pictures, s.name+".png"))
	}
	return p.figures, cmp.Or(p.program.ended(), err)
}

// A probe measures one run of a program from outside.
type probe struct {
	*display
	program *process
	begun   time.Time
	window  window
	figures figures
}

func (p *probe) measure(s scene) error {
	const opening, keyDown, betweenKeys = 500 * time.Millisecond, 60 * time.Millisecond, 300 * time.Millisecond
	err := p.timeFirstPicture()
	if err != nil {
		return err
	}
	// A new window may still be moving to its place.
	p.wait(opening)
	p.window, _ = p.findWindow()
	err = p.watch(p.window)
	if err != nil {
		return err
	}
	p.wait(betweenKeys)
	for _, key := range s.keys {
		p.press(key)
		p.wait(keyDown)
		p.release(key)
		p.wait(betweenKeys)
	}
	p.wait(s.settle)
	err = p.countFramesAndCost(s.watch)
	if err != nil || s.taps == 0 {
		return err
	}
	return p.timeTaps(s.taps)
}

func (p *probe) timeFirstPicture() error {
	const betweenLooks, patience = 4 * time.Millisecond, 15 * time.Second
	for time.Since(p.begun) < patience && p.program.ended() == nil {
		if w, found := p.findWindow(); found {
			shown, err := p.look(w)
			if err != nil || shown.showsSomething() {
				p.figures[startTime] = milliseconds(time.Since(p.begun))
				return err
			}
		}
		time.Sleep(betweenLooks)
	}
	return fmt.Errorf("there was no picture in %v", patience)
}

func (p *probe) countFramesAndCost(length time.Duration) error {
	// A frame may reach the server in several strips.
	const sameFrame = 2 * time.Millisecond
	cpuBefore, beforeErr := p.program.cpuTime()
	from := time.Now()
	var frames float64
	var last time.Time
	for {
		at, painted := p.nextPaint(from.Add(length))
		if !painted {
			break
		}
		if at.Sub(last) > sameFrame {
			frames++
			last = at
		}
	}
	cpuAfter, afterErr := p.program.cpuTime()
	p.figures[cpu] = 100 * (cpuAfter - cpuBefore).Seconds() / time.Since(from).Seconds()
	p.figures[frameRate] = frames / length.Seconds()
	resident, err := p.program.residentMB()
	p.figures[memory] = resident
	return errors.Join(beforeErr, afterErr, err)
}

// timeTaps taps Left and Right in turn, and takes the median.
func (p *probe) timeTaps(taps int) error {
	// The pause varies, so that the taps fall at every moment of a frame.
	const leastPause, spread = 110 * time.Millisecond, 2 * time.Second / 60
	var delays []float64
	for tap := range taps {
		p.wait(leastPause + rand.N(spread))
		delay, err := p.timeTap([]keysym{leftKey, rightKey}[tap%2])
		if err != nil {
			return err
		}
		delays = append(delays, milliseconds(delay))
	}
	p.figures[keyToPixel] = median(delays)
	if p.figures[keyToPixel] >= milliseconds(longestTap) {
		return fmt.Errorf("most taps did not change the picture within %v", longestTap)
	}
	return nil
}

// longestTap is over before a held key repeats. A tap that has had no answer counts as this long.
const longestTap = 120 * time.Millisecond

func (p *probe) timeTap(key keysym) (time.Duration, error) {
	before, err := p.look(p.window)
	if err != nil {
		return 0, err
	}
	before = before.clone()
	pressed := time.Now()
	p.press(key)
	defer p.release(key)
	for {
		at, painted := p.nextPaint(pressed.Add(longestTap))
		if !painted {
			return longestTap, nil
		}
		now, err := p.look(p.window)
		// If another paint has come since, the picture may be that one's.
		for len(p.paints) > 0 {
			at = <-p.paints
		}
		if err != nil || now.hasChanged(before) {
			return at.Sub(pressed), err
		}
	}
}

func (p *probe) savePicture(path string) error {
	shown, err := p.look(p.window)
	if err != nil {
		return err
	}
	return shown.save(path)
}

// endProgram also waits for the window to go, so that it is not taken for the next program's.
func (p *probe) endProgram() {
	const betweenLooks = 20 * time.Millisecond
	p.program.stop(os.Kill)
	for found := true; found; {
		p.wait(betweenLooks)
		_, found = p.findWindow()
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
