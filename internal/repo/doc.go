// Package repo holds the tests of the project's own shape: which package may
// import which, and what the public packages promise.
package repo
