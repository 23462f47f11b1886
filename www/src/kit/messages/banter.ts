import type { Topic } from "../../play/banter.ts";

/** Each message holds its topic's lines, parted by `|`. None may claim more than its topic does. */
export const banterLines = {
  "banter.start":
    "GL HF!|Player one has entered the game.|Warming up my one brain cell.|No lag, no excuses.|Loading big brain… 99%.|I stretched. Did you stretch?|Fresh board smell. Love it.|Let’s gooo!",
  "banter.blunder":
    "Misclick? Please say it was a misclick.|Ooh, a loot drop. For me?|That one’s going in my highlight reel.|Oof. That move had a trapdoor.|Thanks for the power-up!",
  "banter.slip":
    "Wait. Lag. That was lag.|I just threw, didn’t I?|My cat walked on the keyboard.|Nobody clip that.|Please don’t look too closely at that move.",
  "banter.winning":
    "There’s a win on this board with my name on it.|Boss music starts playing.|Quest marker found: victory.|I found the secret level.",
  "banter.losing":
    "You have a win here. No spoilers.|Why do I hear boss music?|My health bar is blinking.|This is fine. Everything is fine.",
  "banter.forked":
    "Two threats? That’s OP.|Forked! Devs, please nerf.|I can’t block both. I checked twice.|Okay, that was cracked.",
  "banter.fork":
    "Fork deployed. Spoon sold separately.|Two threats, one block. GG!|Dual wielding!|Pick a door. I’m behind both.",
  "banter.combo":
    "C-c-combo!|Hey, I was using those!|Parkour!|Multi-jump? Somebody read the manual.",
  "banter.ownCombo": "Boing, boing!|Combo meter: rising.|Double jump: unlocked.|Nom nom nom.",
  "banter.longThink":
    "AFK?|Take your time. I run on batteries.|Buffering…|Zzz… huh? I’m awake!|Big brain moment loading…",
  "banter.undo":
    "Loading last checkpoint…|Time travel? Bold strat.|I saw nothing.|Respawn granted.",
  "banter.hint":
    "Checking the walkthrough, eh?|Psst. You didn’t hear it from me.|Co-op mode: on.|Side quest: help my rival.",
  "banter.won":
    "GG! Rematch?|Victory dance.exe is running.|GG WP. You’ll get me next time.|Achievement unlocked: beep boop.|You still earned XP. Again?",
  "banter.lost":
    "GG! You’re cracked.|I demand a patch.|Critical hit. Rebooting…|Well played! Running it back?|Skill issue. Mine.|Big W for you.",
  "banter.draw":
    "A tie! Perfectly balanced.|Nobody takes the L today.|Double KO!|GG. Same time, same board?|We both keep our lives.",
  "banter.timeout": "The clock is the real final boss.|Speedrun next time?|Timed out! Was it lag?",
  "banter.streak":
    "{count} in a row! Are you smurfing?|{count} straight wins. Nerf this player.|A streak of {count}. You’re on fire!",
  "banter.ownStreak":
    "That’s {count} in a row for me. Comeback arc?|Streak: {count}. Every boss has a pattern.|{count} straight. Your training montage starts now.",
} as const satisfies Record<`banter.${Topic}`, string>;
