/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ur-tags.h"

#include <glib/gi18n.h>

/* Leaves out any that is unknown. */
UrTags
ur_tags_parse (const char *text)
{
  UrTags tags;

  ur_choices_parse_set (ur_tags, text, &tags, NULL);
  return tags;
}

/* Adds the broader tags: a kick is melee, and melee is an attack. */
UrTags
ur_tags_imply (UrTags tags)
{
  static const char *const implications[][2] = {
    { "persuade flatter bribe intimidate diplomacy bluff coerce seduce hypnotize perform", "social" },
    { "kick", "melee" },
    { "melee aimed", "attack" },
  };
  static UrTags parsed[G_N_ELEMENTS (implications)][2];
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      for (guint i = 0; i < G_N_ELEMENTS (implications); i++)
        for (guint side = 0; side < 2; side++)
          parsed[i][side] = ur_tags_parse (implications[i][side]);
      g_once_init_leave (&ready, 1);
    }

  for (guint i = 0; i < G_N_ELEMENTS (implications); i++)
    if (tags & parsed[i][0])
      tags |= parsed[i][1];

  return tags;
}

/* clang-format off */
const UrChoice ur_tags[] = {
  { "body",             N_("Body") },
  { "mind",             N_("Mind") },
  { "will",             N_("Will") },
  { "ability",          N_("Ability") },
  { "expertise",        N_("Expertise") },
  { "attack",           N_("attack") },
  { "melee",            N_("melee") },
  { "aimed",            N_("aimed") },
  { "kick",             N_("kick") },
  { "dodge",            N_("dodge") },
  { "react",            N_("react") },
  { "tumble",           N_("tumble") },
  { "haul",             N_("haul") },
  { "throw",            N_("throw") },
  { "run",              N_("run") },
  { "jump",             N_("jump") },
  { "swim",             N_("swim") },
  { "climb",            N_("climb") },
  { "stealth",          N_("stealth") },
  { "social",           N_("social") },
  { "persuade",         N_("persuade") },
  { "flatter",          N_("flatter") },
  { "bribe",            N_("bribe") },
  { "intimidate",       N_("intimidate") },
  { "diplomacy",        N_("diplomacy") },
  { "bluff",            N_("bluff") },
  { "coerce",           N_("coerce") },
  { "seduce",           N_("seduce") },
  { "hypnotize",        N_("hypnotize") },
  { "perform",          N_("perform") },
  { "perceive",         N_("perceive") },
  { "find-hidden",      N_("find hidden") },
  { "see-through",      N_("see through") },
  { "identify",         N_("identify") },
  { "knowledge",        N_("knowledge") },
  { "remember",         N_("remember") },
  { "locate",           N_("locate") },
  { "endure",           N_("endure") },
  { "fatigue",          N_("fatigue") },
  { "toxin",            N_("toxin") },
  { "resist-mind",      N_("resist Mind") },
  { "resist-will-flux", N_("resist Will or Flux") },
  { "hack",             N_("hack") },
  { "medical",          N_("medical") },
  { "drive",            N_("drive") },
  { "tools",            N_("tools") },
  { "survival",         N_("survival") },
  { "sight",            N_("by sight") },
  { "hear-smell",       N_("by ear or nose") },
  { "vs-npc",           N_("against an NPC") },
  { NULL },
};
/* clang-format on */
