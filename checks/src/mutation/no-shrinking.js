// It is enough to know that a law fails on a mutant. Finding its smallest case can take minutes.
import fc from 'fast-check';

fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true });
