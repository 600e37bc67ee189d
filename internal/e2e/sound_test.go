//go:build linux

package e2e

import (
	"slices"
	"strings"
	"testing"
)

// spyOnSound is a script that leaves the game's AudioContext in window.sound.
const spyOnSound = `window.AudioContext = class extends AudioContext {
	constructor(options) {
		super(options);
		window.sound = this;
	}
};`

// makeASound moves through a menu.
func (b *tab) makeASound() { b.keys("ArrowDown") }

// makeSoundsUntil goes on until a script is true.
func (b *tab) makeSoundsUntil(script string) {
	b.t.Helper()
	eventually(b.t, script, func() bool {
		b.makeASound()
		return b.isTrueInPlay(script)
	})
}

func TestSoundPlaysOnAPlainHTTPHost(t *testing.T) {
	onlyWithQuirks(t)
	need(t, "chromium")
	// Under another name, the browser trusts the test's own server as little as a computer on the same network.
	host := serveSite(t)
	host.URL = strings.Replace(host.URL, "127.0.0.1", untrustedHost, 1)
	b := openTabFor(t, host, `{
		const copy = AudioBuffer.prototype.copyToChannel;
		AudioBuffer.prototype.copyToChannel = function (samples, ...rest) {
			if (samples.some((sample) => sample !== 0)) window.heard = true;
			copy.call(this, samples, ...rest);
		};
	}`)
	b.load("")
	want(t, "the browser trusts the host", evaluate[bool](b, "isSecureContext"), false)
	b.makeSoundsUntil("window.heard")
}

func TestGameOutlivesFaultsInSound(t *testing.T) {
	onlyWithQuirks(t)
	need(t, "chromium")
	const refuse = `function () { window.faulted = true; throw new DOMException("no", "NotSupportedError") }`
	faults := map[string]string{
		"no AudioContext":            "delete window.AudioContext; window.faulted = true",
		"AudioContext throws":        "window.AudioContext = " + refuse,
		"the worklet cannot be made": "window.AudioWorkletNode = " + refuse,
		"no way to play": "delete BaseAudioContext.prototype.audioWorklet;" +
			"BaseAudioContext.prototype.createScriptProcessor = " + refuse,
	}
	for name, script := range faults {
		t.Run(name, func(t *testing.T) {
			b := openGame(t, script)
			b.awaitScript("window.faulted")
			b.keys("ArrowDown ArrowUp")
			want(t, "after the fault", b.outcome(), started)
			want(t, "the menu shows", b.showsMenu(), true)
		})
	}
}

func TestSoundResumesAfterTheBrowserSuspendsIt(t *testing.T) {
	onlyWithQuirks(t)
	b := openGame(t, spyOnSound)
	const running = `window.sound && sound.state === "running" && sound.currentTime > 0.5`
	b.makeSoundsUntil(running)
	b.makeASound()
	want(t, "the state", evaluate[string](b, "sound.suspend().then(() => sound.state)"), "suspended")
	b.makeSoundsUntil(running)
}

// countDelays notes, for each key pressed in silence, how many samples went to the device before its sound did.
const countDelays = `{
	window.delays = [];
	window.silentBuffers = 0;
	let waited = null;
	addEventListener("keydown", () => { waited = 0; silentBuffers = 0 }, true);
	const post = MessagePort.prototype.postMessage;
	MessagePort.prototype.postMessage = function (samples, ...rest) {
		if (samples instanceof Float32Array) {
			const first = samples.findIndex((sample) => sample !== 0);
			silentBuffers = first < 0 ? silentBuffers + 1 : 0;
			if (waited !== null && first < 0) {
				waited += samples.length;
			} else if (waited !== null) {
				delays.push(waited + first);
				waited = null;
			}
		}
		post.call(this, samples, ...rest);
	};
}`

// This counts samples, not time. A busy machine can only add to a delay, so the least one is judged.
func TestSoundIsOnlyOneBufferLate(t *testing.T) {
	onlyWithQuirks(t)
	// A cue's own first few samples may be silent.
	const oneBuffer = 2048 + 16
	const leastTries, mostTries = 9, 40
	b := openGame(t, countDelays)
	b.makeSoundsUntil("delays.length > 0")
	var delays []int
	for len(delays) < mostTries {
		b.awaitScript("silentBuffers > 5")
		b.run("delays = []")
		b.makeASound()
		b.awaitScript("delays.length > 0")
		delays = append(delays, evaluate[int](b, "delays[0]"))
		if len(delays) >= leastTries && slices.Min(delays) <= oneBuffer {
			break
		}
	}
	slices.Sort(delays)
	t.Logf("samples sent to the device between a key and its sound: %d", delays)
	wantAtMost(t, "the least delay, in samples", delays[0], oneBuffer)
}
