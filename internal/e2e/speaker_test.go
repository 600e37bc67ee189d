//go:build linux

package e2e

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// startSoundServer starts a PulseAudio whose one device, "out", plays to nowhere.
func startSoundServer(t *testing.T) (address string, stop func()) {
	home := t.TempDir()
	socket := filepath.Join(home, "socket")
	daemon := exec.Command("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
		"-L", "module-null-sink sink_name=out norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	daemon.Env = append(os.Environ(), "HOME="+home, "XDG_RUNTIME_DIR="+home)
	stop = background(t, daemon)
	address = "unix:" + socket
	eventually(t, "the sound server", func() bool {
		return exec.Command("pactl", "--server", address, "info").Run() == nil
	})
	return address, stop
}

// loudest records a moment from a sound server, and returns the peak of its samples.
func loudest(t *testing.T, server string, during func()) (peak int) {
	// It records on for about half a second of samples, since sound comes a little late.
	const bytesPerSample, samplesAfter = 2, 50_000
	file := must(os.Create(filepath.Join(t.TempDir(), "sound.raw")))
	recorder := exec.Command("parec", "--server", server, "--device", "out.monitor",
		"--format", "s16le", "--latency-msec", "20")
	recorder.Stdout = file
	stop := background(t, recorder)
	samples := func() int64 { return must(file.Stat()).Size() / bytesPerSample }
	eventually(t, "the recording to start", func() bool { return samples() > 0 })
	during()
	end := samples() + samplesAfter
	eventually(t, "the recording to catch up", func() bool { return samples() > end })
	stop()
	recording := must(os.ReadFile(file.Name()))[:end*bytesPerSample]
	for sample := range slices.Chunk(recording, bytesPerSample) {
		peak = max(peak, int(int16(binary.LittleEndian.Uint16(sample))))
	}
	return peak
}

func TestSoundReachesARealServerAndMuteSilencesIt(t *testing.T) {
	need(t, "Xvfb", "xdotool", "pulseaudio", "parec")
	server, stopServer := startSoundServer(t)
	t.Setenv("PULSE_SERVER", server)
	folder := newFolder(t)
	folder.write("settings.toml", "[sound]\nmusic = 0\n")
	w := openWindow(t, folder, "tetris", "--gravity", "none")
	eventually(t, "the game to reach the sound server", func() bool {
		return runCommand(t, exec.Command("pactl", "--server", server, "list", "short", "sink-inputs")) != ""
	})
	peakOf := func(keys string) int { return loudest(t, server, func() { w.keys(keys) }) }

	want(t, "the peak with no keys", peakOf(""), 0)
	// By then the device is suspended, and the cues must be heard all the same.
	const ticksUntilTheDeviceRests = 200
	w.awaitTicks(ticksUntilTheDeviceRests)
	wantAtLeast(t, "the peak of the cues, out of 32767", peakOf("Left Up space"), 3001)
	w.keys("m")
	w.awaitWords("Sound off")
	want(t, "the peak when muted", peakOf("Right Up space"), 0)

	w.keys("m")
	stopServer()
	// Two drops at once would be taken for a bouncing switch.
	w.keys("space")
	w.awaitTicks(10)
	w.keys("space")
	wantEventually(t, "pieces, once the sound server has gone", folder.piecesInPlay, 4)
}
