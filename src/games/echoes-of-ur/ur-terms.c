/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-terms.h"

#include <glib/gi18n.h>

/* clang-format off */
const UrChoice ur_stats[] = {
  { "body", N_("Body") },
  { "mind", N_("Mind") },
  { "will", N_("Will") },
  { "flux", N_("Flux") },
  { NULL },
};

const UrChoice ur_categories[] = {
  { "body",       N_("Body") },
  { "mind",       N_("Mind") },
  { "will",       N_("Will") },
  { "abilities",  N_("Abilities") },
  { "expertise",  N_("Expertise") },
  { "background", N_("Background") },
  { NULL },
};

const UrChoice ur_tracks[] = {
  { "physical", N_("Physical") },
  { "mental",   N_("Mental") },
  { NULL },
};

const UrChoice ur_tiers[] = {
  { "minor",   N_("Minor") },
  { "major",   N_("Major") },
  { "serious", N_("Serious") },
  { NULL },
};

const UrChoice ur_derived_values[] = {
  { "threshold",           N_("Threshold") },
  { "physical-boxes",      N_("Physical boxes") },
  { "mental-boxes",        N_("Mental boxes") },
  { "body-capacity",       N_("Body capacity") },
  { "mind-capacity",       N_("Mind capacity") },
  { "will-capacity",       N_("Will capacity") },
  { "abilities-capacity",  N_("Abilities capacity") },
  { "expertise-capacity",  N_("Expertise capacity") },
  { "background-capacity", N_("Background capacity") },
  { NULL },
};

const UrChoice ur_lights[] = {
  { "dark",   N_("Dark") },
  { "low",    N_("Low light") },
  { "bright", N_("Bright") },
  { "glare",  N_("Glare") },
  { NULL },
};

const UrChoice ur_delays[] = {
  { "waiting",  N_("Delaying") },
  { "rewarded", N_("Delayed +1") },
  { NULL },
};

const UrChoice ur_taunts[] = {
  { "die",     N_("Antagonized −1") },
  { "failure", N_("Antagonized −1 auto") },
  { NULL },
};

const UrChoice ur_domains[] = {
  { "scientific",     N_("Scientific") },
  { "horrific",       N_("Horrific") },
  { "fantastic",      N_("Fantastic") },
  { "chaotic",        N_("Chaotic") },
  { "spiritualistic", N_("Spiritualistic") },
  { "cosmic",         N_("Cosmic") },
  { NULL },
};
/* clang-format on */
