package sound

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/conveyor/conveyor/internal/crash"
)

// A Speaker plays a Mixer on the sound device. It uses oto directly, because
// Ebitengine's audio package stops the game when there is no device.
type Speaker struct {
	Mixer
	failed atomic.Bool
}

// Open starts the device in the background. Call it once.
func (s *Speaker) Open() {
	go func() {
		s.contain(s.run)
		s.failed.Store(true)
	}()
}

// Silent reports whether there is no sound device, or it has gone. One that goes while it is suspended
// is noticed only at the next sound.
func (s *Speaker) Silent() bool { return s.failed.Load() }

// contain lets a panic in work end only the sound. A browser's exceptions are panics too.
func (s *Speaker) contain(work func()) {
	if bug := crash.Catch(work); bug != nil {
		s.failed.Store(true)
		fmt.Fprintf(os.Stderr, "conveyor: the sound has stopped: %s\n%s", bug.Cause, bug.Stack)
	}
}

// run returns when the sound has failed.
func (s *Speaker) run() {
	sizes := buffersOn(runtime.GOOS)
	s.prepareDevice()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      SampleRate,
		ChannelCount:    1,
		Format:          oto.FormatFloat32LE,
		BufferSize:      durationOf(sizes.device),
		ApplicationName: "Conveyor",
	})
	if err != nil {
		return
	}
	<-ready
	if device.Err() != nil {
		return
	}
	s.keepAwake(device)
	player := device.NewPlayer(feed{s})
	player.SetBufferSize(sizes.player * bytesPerSample)
	player.Play()
	for err == nil && device.Err() == nil && player.Err() == nil && !s.Silent() {
		time.Sleep(time.Second)
		// Waking the device has been tested only on Linux.
		if runtime.GOOS == "linux" {
			err = s.restWhileQuiet(device)
		}
	}
	player.Pause()
}

// A feed is the mixer as oto reads it, on a goroutine of oto's own.
type feed struct{ speaker *Speaker }

// Read gives only a little at a time. Whenever oto's buffer is less than full it
// offers room for a whole further one, and all that it holds delays the next cue.
func (f feed) Read(data []byte) (n int, err error) {
	// This error stands only if the mixer panics.
	err = errors.New("the mixer failed")
	f.speaker.contain(func() {
		n, err = f.speaker.Read(data[:min(len(data), readSamples*bytesPerSample)])
	})
	return n, err
}
