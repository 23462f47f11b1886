import { css } from "lit";

/** Every animation here ends by itself, so that an idle page draws nothing. */
export const figures = css`
  .face {
    display: block;
    width: 44px;
    height: 44px;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .head {
    transform-origin: 24px 42px;
  }
  .robot {
    fill: #7fd8bd;
  }
  .wire {
    stroke: #3d9c84;
    stroke-width: 3;
  }
  .bulb {
    fill: #f0754f;
  }
  .skin {
    fill: #ffcf66;
  }
  .hair {
    fill: #8a5632;
  }
  .features {
    fill: none;
    stroke: #1c2a28;
    stroke-width: 2.6;
  }
  .shades {
    fill: #15191b;
    animation: drop 0.7s 0.3s backwards;
  }
  .cloud {
    fill: #93a1ad;
    animation: drop 0.6s backwards;
  }
  .rain {
    stroke: #4f9be8;
    stroke-width: 2;
    stroke-dasharray: 3 5;
    animation: rain 0.4s linear 9;
  }
  .thinking .bulb {
    animation: blink 0.4s 50 alternate;
  }
  .shocked .head {
    animation: shake 0.12s 4 alternate;
  }
  .winner .head {
    animation: dance 0.6s 1s 4;
  }
  .loser .head {
    animation: faint 3.2s 0.5s;
  }
  .winner, .loser {
    position: relative;
    z-index: 1;
    animation: spotlight 3.8s;
  }

  .hands {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4%;
  }
  .board:has(+ .hands) {
    opacity: 0.16;
  }
  .frame .hands button {
    width: min(42%, 220px, var(--_board) * 0.5);
    padding: 0;
    border: 0;
    background: none;
    opacity: 1;
    transition: translate 0.2s, opacity 0.3s;
    animation: shuffle 0.3s 3 alternate backwards;
    --shift: 30%;
  }
  .frame .hands button + button {
    --shift: -30%;
  }
  .hands button:enabled:hover {
    translate: 0 -8px;
  }
  .frame .hands :disabled:not(.open) {
    opacity: 0.3;
  }
  .hands svg {
    width: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
    filter: drop-shadow(0 10px 10px #0004);
  }
  .hands :first-child > svg {
    scale: -1 1;
  }
  .palm, .outline {
    fill: #cf9568;
    stroke: #7d4a2a;
    stroke-width: 2;
  }
  .outline {
    stroke-width: 16;
  }
  .finger {
    stroke: #dba579;
    stroke-width: 12;
  }
  .cuff {
    fill: var(--_accent);
  }
  .hands canvas {
    position: absolute;
    top: 48%;
    width: 40% !important;
    height: auto !important;
    animation: pop 0.4s;
  }

  .confetti {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  .confetti i {
    position: absolute;
    top: 40%;
    left: 50%;
    width: 8px;
    height: 13px;
    border-radius: 2px;
    background: hsl(var(--turn) 80% 60%);
    opacity: 0;
    animation: burst 1.8s 0.5s cubic-bezier(0.1, 0.7, 0.4, 1);
  }

  @keyframes drop {
    from {
      translate: 0 -26px;
      opacity: 0;
    }
  }
  @keyframes rain {
    to {
      stroke-dashoffset: -8;
    }
  }
  @keyframes blink {
    to {
      fill: #ffe27a;
    }
  }
  @keyframes shake {
    to {
      rotate: 9deg;
    }
  }
  @keyframes dance {
    25% {
      transform: translateY(-6px) rotate(-14deg);
    }
    50% {
      transform: scale(1.1, 0.88);
    }
    75% {
      transform: translateY(-6px) rotate(14deg);
    }
  }
  @keyframes faint {
    10%, 30% {
      transform: rotate(-10deg);
    }
    20% {
      transform: rotate(10deg);
    }
    45%, 80% {
      transform: scale(1.3, 0.35);
    }
    90% {
      transform: scale(0.9, 1.15);
    }
  }
  @keyframes spotlight {
    10%, 90% {
      scale: 1.45;
    }
  }
  @keyframes shuffle {
    from {
      transform: translateX(var(--shift));
    }
  }
  @keyframes burst {
    from, 70% {
      opacity: 1;
    }
    from {
      transform: rotate(var(--turn)) translateY(0) rotate(0);
    }
    to {
      translate: 0 12cqw;
      transform: rotate(var(--turn)) translateY(var(--reach)) rotate(600deg);
    }
  }
`;
